/** The longest name that a player can give a level of their own. */
export const MAX_TITLE = 60;
