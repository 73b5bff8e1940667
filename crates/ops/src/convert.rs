//! Passing a puzzle on unchanged, to be written in another form.

use ninefold_format::FileForm;
use ninefold_search::Searcher;

use crate::{Answer, Emit, Failure, Found, Operation, Reason, Status, Task, batch};

/// Refuses each puzzle that the form to be written cannot hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Convert {
    /// With none, the form is one of Ninefold's own, which hold every puzzle.
    pub form: Option<FileForm>,
}

impl Operation for Convert {
    type Output = ();

    fn alone(&self, _: &Searcher, task: Task, _: &mut Emit<()>) -> Answer<()> {
        if let Some(form) = self.form {
            if !form.holds_rules() {
                task.puzzle.plain()?;
            }
            let admitted = form.admit(task.puzzle);
            admitted.map_err(|unfit| Failure::invalid(Reason::Unfit(unfit)))?;
        }
        Ok(Found { status: Status::Ok, output: () })
    }

    fn together(
        &self,
        searcher: &Searcher,
        tasks: &[Task],
    ) -> impl Iterator<Item = Option<Answer<()>>> {
        batch::in_place(self, searcher, tasks)
    }
}
