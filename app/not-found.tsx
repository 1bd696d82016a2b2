import type { ReactNode } from "react";
import { DeadEndPage } from "@/components/shell/dead-end";

export default function NotFound(): ReactNode {
  return <DeadEndPage cause="noPage" />;
}
