import type { Staff, StaffRole } from "@/lib/accounts/staff";
import type { Visitor } from "@/testing/visitor";

/** Takes a browser through the sandbox's door. It keeps whatever else it is signed in as. */
export async function enterAs(
  visitor: Visitor,
  world: { id: string },
  role: StaffRole,
  name?: string,
): Promise<Visitor & { staff: Staff }> {
  const path = `/api/v1/sandbox/worlds/${world.id}/staff`;
  const { staff } = await visitor.json(path, { body: { role, name } });
  return Object.assign(visitor, { staff });
}
