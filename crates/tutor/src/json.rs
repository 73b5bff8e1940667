//! The one JSON form of everything here. Rows, columns, boxes and digits are numbers from 1.

use ninefold_grid::{Cell, House};
use ninefold_logic::{Candidate, Difficulty};
use serde_json::{Value, json};

use crate::prose::kind_and_number;
use crate::{Detail, Diagnosis, Flaw, HintView, Link, Mistake, Passage, StepView};

/// Something that scripts and pages are given as JSON.
pub trait ToJson {
    /// Its JSON form.
    fn to_json(&self) -> Value;
}

impl<T: ToJson> ToJson for [T] {
    fn to_json(&self) -> Value {
        self.iter().map(T::to_json).collect()
    }
}

impl ToJson for Cell {
    fn to_json(&self) -> Value {
        json!({ "row": self.row() + 1, "column": self.column() + 1 })
    }
}

impl ToJson for Candidate {
    fn to_json(&self) -> Value {
        with(self.cell.to_json(), "digit", self.digit.get())
    }
}

impl ToJson for House {
    fn to_json(&self) -> Value {
        let (kind, number) = kind_and_number(*self);
        json!({ "kind": kind, "number": number })
    }
}

impl ToJson for Difficulty {
    fn to_json(&self) -> Value {
        json!(f64::from(self.0) / 10.0)
    }
}

impl ToJson for Detail {
    fn to_json(&self) -> Value {
        json!({ "depth": self.depth, "text": self.text })
    }
}

impl ToJson for Link {
    fn to_json(&self) -> Value {
        json!({ "from": self.from.to_json(), "to": self.to.to_json(), "strong": self.is_strong })
    }
}

impl ToJson for StepView {
    fn to_json(&self) -> Value {
        let houses = self.houses.iter().map(|(it, role)| with(it.to_json(), "role", json!(role)));
        let candidates =
            self.candidates.iter().map(|(it, role)| with(it.to_json(), "role", json!(role)));
        json!({
            "technique": self.technique.name(),
            "title": self.title,
            "rating": self.rating.to_json(),
            "sentence": self.sentence,
            "details": self.details.to_json(),
            "houses": houses.collect::<Value>(),
            "cells": self.cells.to_json(),
            "candidates": candidates.collect::<Value>(),
            "links": self.links.to_json(),
            "placement": self.placement.as_ref().map(ToJson::to_json),
            "eliminations": self.eliminations.to_json(),
        })
    }
}

impl ToJson for Passage {
    fn to_json(&self) -> Value {
        json!({
            "start": self.steps.start,
            "end": self.steps.end,
            "title": self.title,
            "rating": self.rating.to_json(),
            "sentence": self.sentence,
        })
    }
}

impl ToJson for Mistake {
    fn to_json(&self) -> Value {
        let place = with(self.cell.to_json(), "kind", self.kind.name());
        with(with(place, "correct", self.correct.get()), "sentence", &*self.sentence)
    }
}

impl ToJson for HintView {
    fn to_json(&self) -> Value {
        json!({
            "kind": self.kind.name(),
            "text": self.text,
            "houses": self.houses.to_json(),
            "cells": self.cells.to_json(),
            "techniques": self.techniques.iter().map(|it| it.name()).collect::<Value>(),
            "mistakes": self.mistakes.to_json(),
            "steps": self.steps.to_json(),
        })
    }
}

impl ToJson for Diagnosis {
    fn to_json(&self) -> Value {
        let common = json!({ "text": self.text, "cells": self.cells.to_json() });
        match &self.flaw {
            Flaw::NoSolution { is_minimal, suspects } => {
                let none = with(with(common, "kind", "none"), "minimal", *is_minimal);
                with(none, "suspects", suspects.to_json())
            }
            Flaw::Multiple(solutions) => {
                let solutions: Value = solutions.iter().map(|it| json!(it.values())).collect();
                with(with(common, "kind", "multiple"), "solutions", solutions)
            }
        }
    }
}

fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}
