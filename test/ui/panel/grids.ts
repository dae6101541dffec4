export const DUNGEON = '[[-2,-3,3],[-5,-10,1],[10,30,-5]]';
export const DUNGEON_TABLE = ['7 5 2', '6 11 5', '1 1 6'];
export const CHERRIES = '[[0,1,-1],[1,0,-1],[1,1,1]]';
