/**
 * The class that Learn and the list of classes showed last, so that each opens on the same one. It is null for the
 * players in no class, and undefined until one is chosen.
 */
export const chosenClass: { id?: string | null } = $state({});
