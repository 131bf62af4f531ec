//! Finds what is wrong with a drawing, before anything is built from it.

use std::collections::BTreeMap;

use super::drawing::Drawing;
use super::phrases::Thing;
use crate::prelude::*;

/// Of rooms, and of corridors that do not join.
const MOST_PARTS: usize = 100;

const EVERYWHERE: &str = "-|.+&#~%>*@";
const WHERE_LEVELS_LAST: &str = "<=/'0}";
const DOORS: &str = "+&=/'";
const CORRIDORS: &str = "#~";

pub fn is_built_in(symbol: char) -> bool {
    EVERYWHERE.contains(symbol) || WHERE_LEVELS_LAST.contains(symbol)
}

pub fn check(
    drawing: &Drawing,
    legend: &BTreeMap<char, Thing>,
    world: &World,
) -> Result<(), StartError> {
    let survey = Survey { drawing, legend, levels_last: world.rules.geography().is_some() };
    survey.check_size(world.playfield())?;
    survey.check_symbols()?;
    let rooms = drawing.rooms()?;
    if rooms.len() > MOST_PARTS {
        return Err(StartPart::Field("map").fault(format!("it has more than {MOST_PARTS} rooms")));
    }
    let mut built = CellSet::default();
    for room in rooms {
        survey.check_room(room, &mut built)?;
    }
    survey.check_corridors(&built)
}

struct Survey<'a> {
    drawing: &'a Drawing,
    legend: &'a BTreeMap<char, Thing>,
    levels_last: bool,
}

impl Survey<'_> {
    fn check_size(&self, playfield: Rect) -> Result<(), StartError> {
        let (columns, lines) = (playfield.width() as usize, playfield.height() as usize);
        let limit = format!("under these rules a map has at most {lines} lines of {columns}");
        if self.drawing.widths().len() > lines {
            return Err(StartPart::Cell { line: lines + 1, column: 1 }.fault(limit));
        }
        match self.drawing.widths().position(|width| width > columns) {
            Some(row) => Err(StartPart::Cell { line: row + 1, column: columns + 1 }.fault(limit)),
            None => Ok(()),
        }
    }

    fn check_symbols(&self) -> Result<(), StartError> {
        for (at, symbol) in self.drawing.cells() {
            let fault = if !symbol.is_ascii_graphic() {
                format!("{symbol:?} is not printable ASCII")
            } else if !is_built_in(symbol) && !self.legend.contains_key(&symbol) {
                format!("{symbol:?} is not in the legend")
            } else if WHERE_LEVELS_LAST.contains(symbol) && !self.levels_last {
                format!("{symbol:?} needs rules whose levels last")
            } else {
                continue;
            };
            return Err(self.drawing.fault(at, fault));
        }
        for symbol in ['@', '<', '>'] {
            if let Some(second) = self.drawing.find(symbol).nth(1) {
                return Err(self.drawing.fault(second, format!("a map has only one {symbol}")));
            }
        }
        Ok(())
    }

    /// Adds its cells to those that are `built`.
    fn check_room(&self, room: Rect, built: &mut CellSet) -> Result<(), StartError> {
        if room.width() < 3 || room.height() < 3 {
            return Err(self.drawing.fault(room.min, "the room that begins here has no floor"));
        }
        for at in room.cells() {
            let symbol = self.drawing.at(at);
            let is_end = at.y() == room.min.y() || at.y() == room.max.y();
            let is_side = at.x() == room.min.x() || at.x() == room.max.x();
            let (fits, wanted) = match (is_end, is_side) {
                (true, true) => (symbol == '-', "'-' for its corner"),
                (true, false) => (symbol == '-' || self.is_door(symbol), "'-' or a door"),
                (false, true) => (symbol == '|' || self.is_door(symbol), "'|' or a door"),
                (false, false) => (self.is_floor(symbol), "floor"),
            };
            if !built.insert(at) {
                return Err(self.drawing.fault(at, "two rooms overlap; each needs its own walls"));
            }
            if !fits {
                let fault = format!("a room is a rectangle, and needs {wanted}, not {symbol:?}");
                return Err(self.drawing.fault(at, fault));
            }
        }
        Ok(())
    }

    /// A creature that is drawn in a wall stands in a doorway.
    fn is_door(&self, symbol: char) -> bool {
        let is_monster = matches!(self.legend.get(&symbol), Some(Thing::Monster { .. }));
        DOORS.contains(symbol) || symbol == '@' || is_monster
    }

    fn is_floor(&self, symbol: char) -> bool {
        match symbol {
            ' ' => false,
            '-' | '|' | '+' | '=' | '/' | '\'' => self.levels_last,
            _ => !DOORS.contains(symbol) && !CORRIDORS.contains(symbol),
        }
    }

    fn check_corridors(&self, rooms: &CellSet) -> Result<(), StartError> {
        let mut corridors = Vec::new();
        for (at, symbol) in self.drawing.cells().filter(|&(at, _)| !rooms.contains(at)) {
            if "|.}".contains(symbol) || DOORS.contains(symbol) {
                return Err(self.drawing.fault(at, format!("{symbol:?} is outside any room")));
            }
            corridors.push(at);
        }
        let beyond = |&(_, part): &(Pos, usize)| part >= MOST_PARTS;
        if let Some((at, _)) = parts(&corridors, Direction::STRAIGHT).into_iter().find(beyond) {
            let fault = format!("a map has at most {MOST_PARTS} separate corridors");
            return Err(self.drawing.fault(at, fault));
        }
        Ok(())
    }
}
