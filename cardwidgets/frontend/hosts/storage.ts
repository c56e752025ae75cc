/** A browser's storage, which may be blocked, full or damaged, or be cleared unasked. */

export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Session storage goes with the tab. Even naming either throws where it is blocked. */
export const storage = (forTab = false): Storage => (forTab ? sessionStorage : localStorage);

/** Safari clears storage after seven days without a visit. Firefox would ask the learner. */
export function askToPersist(): void {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}
