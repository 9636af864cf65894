mod answers;
mod drills;
mod packs;
