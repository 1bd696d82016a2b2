"use client";

import type { ReactNode } from "react";
import { DeadEndPage } from "@/components/shell/dead-end";

export default function PageError(): ReactNode {
  return <DeadEndPage cause="crashed" />;
}
