import type { ReactNode } from "react";
import { ChatApp } from "@/components/shell/chat-app";

export default function HomePage(): ReactNode {
  return <ChatApp />;
}
