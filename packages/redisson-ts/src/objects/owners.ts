/** Makes owners in Java Redisson's form, `<client id>:<number>`, where the client id is a random (version 4) UUID. */
export function ownerSource(random: () => number): () => string {
  const clientId = 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) =>
    Math.floor(place === 'x' ? random() * 16 : 8 + random() * 4).toString(16),
  );
  let lastNumber = 0;
  return () => `${clientId}:${++lastNumber}`;
}
