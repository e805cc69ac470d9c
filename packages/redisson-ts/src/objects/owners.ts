/** A random (version 4) UUID, as Java Redisson has for each client. */
export function randomClientId(random: () => number): string {
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) =>
    Math.floor(place === 'x' ? random() * 16 : 8 + random() * 4).toString(16),
  );
}

/** Makes owners in Java Redisson's form, `<client id>:<number>`. */
export function ownerSource(clientId: string): () => string {
  let lastNumber = 0;
  return () => `${clientId}:${++lastNumber}`;
}
