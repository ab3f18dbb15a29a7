import type { Rating } from './model';

interface Words {
  metric: string;
  meanings: Record<string, string>;
}

const DATA_READ = {
  H: 'All data, or the most sensitive, can be read',
  L: 'Some data can be read',
  N: 'No data is exposed',
};
const DATA_CHANGED = {
  H: 'Any data, or the most important, can be changed',
  L: 'Some data can be changed',
  N: 'No data can be changed',
};
const DISRUPTION = {
  H: 'Service can be stopped',
  L: 'Service can be slowed or interrupted',
  N: 'Service is not disrupted',
};

/** The base metrics of CVSS 3 and 4. Where the two share a metric and a value, they share its meaning. */
const WORDS: Record<string, Words> = {
  AV: {
    metric: 'Attack vector',
    meanings: {
      N: 'Can be attacked over a network, such as the internet',
      A: 'The attacker must be on the same local network, or in radio range',
      L: 'The attacker must run something on the device, or get a user to',
      P: 'The attacker must be able to touch the device',
    },
  },
  AC: {
    metric: 'Attack complexity',
    meanings: { L: 'The attack can be repeated at will', H: 'The attacker has extra obstacles to overcome' },
  },
  AT: {
    metric: 'Attack requirements',
    meanings: {
      N: 'No special set-up or timing is needed',
      P: 'Works only with a particular set-up or timing',
    },
  },
  PR: {
    metric: 'Privileges required',
    meanings: {
      N: 'No account is needed',
      L: 'An ordinary account is needed',
      H: 'Administrator rights are needed',
    },
  },
  UI: {
    metric: 'User interaction',
    meanings: {
      N: 'No user has to do anything',
      R: 'A user must do something, such as open a link',
      P: 'A user must do something routine, such as view a page',
      A: 'A user must take a deliberate step, such as dismiss a warning',
    },
  },
  S: {
    metric: 'Scope',
    meanings: {
      U: 'The harm stays within the flawed component',
      C: 'The harm reaches beyond the flawed component',
    },
  },
  C: { metric: 'Confidentiality', meanings: DATA_READ },
  I: { metric: 'Integrity', meanings: DATA_CHANGED },
  A: { metric: 'Availability', meanings: DISRUPTION },
  VC: { metric: 'Confidentiality', meanings: DATA_READ },
  VI: { metric: 'Integrity', meanings: DATA_CHANGED },
  VA: { metric: 'Availability', meanings: DISRUPTION },
  SC: { metric: 'Confidentiality of other systems', meanings: DATA_READ },
  SI: { metric: 'Integrity of other systems', meanings: DATA_CHANGED },
  SA: { metric: 'Availability of other systems', meanings: DISRUPTION },
};

/** Base metrics, such as `AV:N`, in plain words. */
export function explainMetrics(parts: string[]): Rating['explanation'] {
  return parts.flatMap((part) => {
    const [name = '', value = ''] = part.split(':');
    const words = WORDS[name];
    const meaning = words?.meanings[value];
    return words && meaning ? [{ metric: words.metric, meaning }] : [];
  });
}
