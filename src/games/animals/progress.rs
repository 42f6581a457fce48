/// Whom to tell what percentage of an import is done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress(pub Option<fn(u8)>);

/// In order. Each has an equal share of the bar, and saving the tree has the last.
#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Rows,
    Columns,
    Facts,
    Tree,
}

const SHARE: usize = 22;

impl Progress {
    pub(crate) fn tell(self, stage: Stage, done: usize, all: usize) {
        if let Some(tell) = self.0 {
            tell((stage as usize * SHARE + done.min(all) * SHARE / all.max(1)) as u8);
        }
    }
}
