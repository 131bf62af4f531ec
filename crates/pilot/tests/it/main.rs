//! The pilot, flown on the real engine.

mod advanced;
mod aim;
mod dungeons;
mod endless;
mod explore;
mod fight;
mod hack;
mod interests;
mod support;
mod travel;
mod verdicts;
