import * as openpgp from 'openpgp';

export interface Signer {
  fingerprint: string;
  /** Armoured. */
  publicKey: string;
  /** When the key was made, or last given a new expiry. No signature may be older. */
  since: string;
  /** An armoured, detached signature. With an Ed25519 or RSA key, the same text and date give the same bytes. */
  sign: (text: string, date: string) => Promise<string>;
}

const ARMOUR = /BEGIN PGP PRIVATE KEY BLOCK-----([^]*?)-----END/;
const EXPORT = 'Give the whole output of "gpg --armor --export-secret-keys".';

/** A form for variables may turn line ends into spaces, or into `\n`, so only the Base64 is read. */
function bytesOf(armoured: string): Uint8Array {
  const body = ARMOUR.exec(armoured.replace(/\\[rn]/g, '\n'))?.[1] ?? '';
  const words = body.replace(/^\s*\w+: .*/gm, '').split(/\s+/);
  return Uint8Array.from(Buffer.from(words.filter((word) => !/^=\S{4}$/.test(word)).join(''), 'base64'));
}

/** Reads a secret key. A problem is put in our own words, since the library's may quote the key. */
export async function readSigner(armoured: string, now: Date): Promise<Signer | { problem: string }> {
  const key = await openpgp.readPrivateKey({ binaryKey: bytesOf(armoured) }).catch(() => null);
  if (!key) return { problem: `is not an armoured OpenPGP secret key. Fix: ${EXPORT}` };
  const signingKey = await key.getSigningKey(undefined, now).catch(() => null);
  if (!signingKey) {
    const fix = 'Extend it with "gpg --quick-set-expire" and export it again, or make a new one.';
    return { problem: `has expired, was revoked, or is not a key that may sign. Fix: ${fix}` };
  }
  if (!(signingKey.keyPacket as openpgp.SecretKeyPacket).isDecrypted())
    return { problem: 'has a passphrase, which a build cannot type. Fix: Export it without one.' };

  const certificates = [
    ...key.users.flatMap(({ selfCertifications }) => selfCertifications),
    ...key.subkeys.flatMap(({ bindingSignatures }) => bindingSignatures),
  ];
  const since = new Date(
    Math.max(+key.getCreationTime(), ...certificates.map(({ created }) => Number(created))),
  );
  const messageOf = (text: string): Promise<openpgp.Message<Uint8Array>> =>
    openpgp.createMessage({ binary: new TextEncoder().encode(text) });
  const sign = async (text: string, date: string): Promise<string> => {
    const changed = new Date(date);
    return (await openpgp.sign({
      message: await messageOf(text),
      signingKeys: key,
      detached: true,
      date: changed > since && changed <= now ? changed : since,
      config: { nonDeterministicSignaturesViaNotation: false },
    })) as string;
  };

  // A key with one wrong character may still sign, and then no signature verifies.
  try {
    const signature = await openpgp.readSignature({ armoredSignature: await sign('', since.toISOString()) });
    await openpgp.verify({
      message: await messageOf(''),
      signature,
      verificationKeys: key,
      expectSigned: true,
    });
  } catch {
    return { problem: `is damaged. Fix: ${EXPORT}` };
  }
  const publicKey = key.toPublic().armor();
  return { fingerprint: key.getFingerprint().toUpperCase(), publicKey, since: since.toISOString(), sign };
}
