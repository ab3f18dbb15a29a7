/** Added to the environment of the tools that the scripts start, so that none reports home. */
export const NO_TELEMETRY = {
  ASTRO_TELEMETRY_DISABLED: '1',
  CYPRESS_CRASH_REPORTS: '0',
  GATSBY_FEEDBACK_DISABLED: '1',
  GATSBY_TELEMETRY_DISABLED: '1',
  NO_UPDATE_NOTIFIER: '1',
};
