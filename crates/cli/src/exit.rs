//! How the process ends.

use std::io::{self, ErrorKind};
use std::{panic, process};

use ninefold::compare::{Stop, Stopped};

use crate::messages;

const COULD_NOT_FINISH: i32 = 2;

/// What a shell reports of a process that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

/// How a run that finished went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    AllWell,
    SomeRecordFailed,
    /// It was cut short by Ctrl-C, and has told what it had.
    Interrupted,
}

impl Ending {
    pub(crate) const fn well_if(is_well: bool) -> Self {
        if is_well { Self::AllWell } else { Self::SomeRecordFailed }
    }

    pub(super) const fn code(self) -> u8 {
        match self {
            Self::AllWell => 0,
            Self::SomeRecordFailed => 1,
            Self::Interrupted => INTERRUPTED,
        }
    }
}

/// Ends the process at once, from any thread. That leaves nothing to clean up,
/// as an unfinished output file has no name.
pub(crate) fn fail(error: &anyhow::Error) -> ! {
    // Whoever closed the pipe, such as `head`, has all that they wanted.
    if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
        process::exit(0);
    }
    messages::error(error);
    process::exit(COULD_NOT_FINISH)
}

/// Makes Ctrl-C request this stop instead of ending the process. A second one still ends it.
pub(crate) fn stop_on_ctrl_c(stop: &Stop) {
    let stop = stop.clone();
    // This fails if Ctrl-C is being ignored, as in a background job, and then it stays so.
    let _ = ctrlc::try_set_handler(move || {
        if stop.cause() == Some(Stopped::Interrupted) {
            process::exit(INTERRUPTED.into());
        }
        stop.request();
    });
}

/// Makes a panic on any thread end the process as an error does.
pub(crate) fn fail_on_panic() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if let Some(error) = ninefold::write::error_behind(panic) {
            fail(&error.into());
        }
        print(panic);
        fail(&anyhow::anyhow!("the run stopped unexpectedly, so the results are incomplete"));
    }));
}
