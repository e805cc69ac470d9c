/**
 * Engines round `Math.sin` and its kin differently, and all agree on arithmetic. These sum Taylor's series with twice
 * a double's digits and round once, so they nearly always give the same bits as the C library under Redis.
 */

/** A sum that is not carried out: `low` is what `high` has no room for. */
type Wide = readonly [high: number, low: number];

const SPLITTER = 134_217_729;
const NEGLIGIBLE_SHARE = 1e-33;

/** For angles of up to a turn either way. */
export const sin = (radians: number): number => sumSeries(radians, 1)[0];
export const cos = (radians: number): number => sumSeries(radians, 0)[0];

/** For a sine from 0 to 1. Newton's method climbs to the angle from below. */
export function asin(sine: number): number {
  if (sine >= 1) return Math.PI / 2;
  for (let radians = sine; ; ) {
    const [high, low] = sumSeries(radians, 1);
    const next = radians + (sine - high - low) / Math.sqrt((1 - high - low) * (1 + high));
    if (!(next > radians)) return next;
    radians = next;
  }
}

function sumSeries(radians: number, firstPower: 0 | 1): Wide {
  const square = exactProduct(radians, radians);
  let term: Wide = [firstPower === 0 ? 1 : radians, 0];
  let sum = term;
  for (let power = firstPower + 2; Math.abs(term[0]) > Math.abs(sum[0]) * NEGLIGIBLE_SHARE; power += 2) {
    term = divide(multiply(term, square), -power * (power - 1));
    const [high, low] = exactSum(sum[0], term[0]);
    sum = exactSum(high, low + sum[1] + term[1]);
  }
  return sum;
}

function multiply(left: Wide, right: Wide): Wide {
  const [high, low] = exactProduct(left[0], right[0]);
  return exactSum(high, low + left[0] * right[1] + left[1] * right[0]);
}

function divide(dividend: Wide, divisor: number): Wide {
  const quotient = dividend[0] / divisor;
  const [high, low] = exactProduct(quotient, divisor);
  return exactSum(quotient, (dividend[0] - high - low + dividend[1]) / divisor);
}

function exactSum(left: number, right: number): Wide {
  const high = left + right;
  const ofRight = high - left;
  return [high, left - (high - ofRight) + (right - ofRight)];
}

/** Dekker's product: halves of 26 bits multiply without rounding. */
function exactProduct(left: number, right: number): Wide {
  const high = left * right;
  const leftTop = topHalf(left);
  const rightTop = topHalf(right);
  const leftRest = left - leftTop;
  const rightRest = right - rightTop;
  return [high, leftTop * rightTop - high + leftTop * rightRest + leftRest * rightTop + leftRest * rightRest];
}

const topHalf = (value: number): number => value * SPLITTER - (value * SPLITTER - value);
