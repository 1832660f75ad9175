//! One student's sheet.

use super::student::Student;
use crate::classroom::worksheet::{self, Worksheet};
use crate::coach::exercises::{ExerciseSet, Topic};

pub struct Handout {
    pub student: Student,
    pub set: ExerciseSet,
    pub worksheet: Worksheet,
    pub page: String,
}

impl Handout {
    pub fn deal(student: Student, seed: u64, topics: &[Topic]) -> Self {
        let set = ExerciseSet::new(student.seed(seed), topics);
        let worksheet = Worksheet::deal(&set, Some(student.caption()));
        let page =
            worksheet::page(&format!("{}: Wumpus exercises", student.name), worksheet.sheet());
        Self { student, set, worksheet, page }
    }
}
