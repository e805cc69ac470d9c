import { useMemo } from 'react';

/** The same object for as long as its JSON is the same, so that what is planned from it can be kept. */
export function useSteady<Value>(value: Value): Value {
  const json = JSON.stringify(value);
  return useMemo(() => JSON.parse(json) as Value, [json]);
}
