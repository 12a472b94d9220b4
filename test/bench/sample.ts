export interface Sample {
  mean: number;
  worst: number;
  values: number[];
}

export function sampleOf(values: number[], worstOf = Math.max): Sample {
  if (values.length === 0 || !values.every(Number.isFinite))
    throw new Error(`Nothing was measured: [${values}]`);
  const sum = values.reduce((total, value) => total + value, 0);
  return {
    mean: sum / values.length,
    worst: values.reduce((one, other) => worstOf(one, other)),
    values,
  };
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
