export interface Sample {
  mean: number;
  worst: number;
  count: number;
}

export function sampleOf(values: number[], worstOf = Math.max): Sample {
  const sum = values.reduce((total, value) => total + value, 0);
  return { mean: sum / values.length, worst: worstOf(...values), count: values.length };
}
