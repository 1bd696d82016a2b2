import type { Order } from "../orders/order";

export const orderIdOf = ({ locator }: Order): string => `ord_0000${locator}`;
