/** How many scores a top ten holds. It is apart from the rules of scores, so that a window can import it alone. */
export const TABLE_SIZE = 10;
