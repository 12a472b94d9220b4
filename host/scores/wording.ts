export function describePlace(place: number): string {
  return place === 1 ? 'A new best score!' : `Number ${place} in the top five!`;
}
