import type { LoadBalancer } from '../transport/options.ts';

/** Picks the node for a read, or none if no candidate may have it. */
export type Balancer = (candidates: readonly string[]) => string | undefined;

/** Each turn credits every candidate its weight and charges the richest for all, which spreads a node's turns evenly. */
function weighted(weights: Readonly<Record<string, number>>): Balancer {
  const credits = new Map<string, number>();
  const creditOf = (address: string): number => credits.get(address) ?? 0;
  return (candidates) => {
    let richest: string | undefined;
    let total = 0;
    for (const address of candidates) {
      const weight = weights[address] ?? 1;
      if (weight === 0) continue;
      total += weight;
      credits.set(address, creditOf(address) + weight);
      if (richest === undefined || creditOf(address) > creditOf(richest)) richest = address;
    }
    if (richest !== undefined) credits.set(richest, creditOf(richest) - total);
    return richest;
  };
}

export function createBalancer(choice: LoadBalancer, random: () => number): Balancer {
  if (choice === 'RANDOM') return (candidates) => candidates[Math.floor(random() * candidates.length)];
  return weighted(choice === 'ROUND_ROBIN' ? {} : choice.weights);
}
