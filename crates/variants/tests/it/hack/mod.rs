mod puzzles;
