/** A phone dims and locks while its owners' hands are on their cards. */

import { useEffect } from "preact/hooks";

/** A page that is hidden loses its lock, so `wanted` must go and come with it. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    // Plain HTTP has no such thing, and a low battery or another site's frame refuses it.
    const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, [wanted]);
}
