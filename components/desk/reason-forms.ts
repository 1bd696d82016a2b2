import type { ComponentType } from "react";
import type { CaseReason } from "@/lib/cases/reasons";
import { GroupCase } from "../pricing/group-case";
import type { CaseProps } from "./use-act";

/** A reason that has a form of its own shows it beneath its details. */
export const REASON_FORMS: Partial<Record<CaseReason, ComponentType<CaseProps>>> = {
  group_quote: GroupCase,
};
