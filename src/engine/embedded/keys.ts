const LOCAL_BITS = 32n;

/**
 * Zeebe names a scope, a job or an incident by one 64-bit key. Here the high 32 bits are the
 * instance's id, and the low 32 bits are the id within the instance.
 */
export function keyOf(instanceId: number, localId = 0): string {
  return String((BigInt(instanceId) << LOCAL_BITS) + BigInt(localId));
}

export function parseKey(key: string): { instanceId: number; localId: number } {
  const value = BigInt(key);
  return {
    instanceId: Number(value >> LOCAL_BITS),
    localId: Number(BigInt.asUintN(Number(LOCAL_BITS), value)),
  };
}
