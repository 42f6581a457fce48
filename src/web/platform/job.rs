use std::pin::Pin;

use futures_util::future::{AbortHandle, Abortable};
use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;

/// At most one piece of background work, cancelled when its component goes. Timers and tasks are
/// started nowhere else, as clippy.toml ensures.
#[derive(Clone, Copy)]
pub struct Job(RwSignal<Option<AbortHandle>>);

impl Job {
    pub fn new() -> Self {
        let job = Self(RwSignal::new(None));
        on_cleanup(move || {
            job.0.try_with_untracked(|running| running.as_ref().map(AbortHandle::abort));
        });
        job
    }

    /// Cancels what was running.
    pub fn start(self, work: impl Future<Output = ()> + 'static) {
        self.start_boxed(Box::pin(work));
    }

    /// Does it once all else has changed, as what measures or scrolls the page should.
    pub fn before_next_paint(self, work: impl FnOnce() + 'static) {
        self.start(async move {
            next_frame().await;
            work();
        });
    }

    #[expect(clippy::disallowed_methods, reason = "the task ends with its owner")]
    fn start_boxed(self, work: Pin<Box<dyn Future<Output = ()>>>) {
        self.cancel();
        let (handle, registration) = AbortHandle::new_pair();
        self.0.set(Some(handle.clone()));
        spawn_local(async move {
            let _ = Abortable::new(work, registration).await;
            if !handle.is_aborted() {
                self.0.set(None);
            }
        });
    }

    pub fn cancel(self) {
        if let Some(running) = self.0.get_untracked() {
            running.abort();
            self.0.set(None);
        }
    }

    pub fn is_running(self) -> bool {
        self.0.with(Option::is_some)
    }
}

/// An `Effect`, which Leptos would otherwise compile anew for each closure.
pub fn effect(work: impl FnMut() + 'static) {
    Effect::new(Box::new(work) as Box<dyn FnMut()>);
}

pub async fn sleep(milliseconds: u32) {
    let timer = Promise::new(&mut |wake, _| {
        let _ = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&wake, milliseconds as i32);
    });
    let _ = JsFuture::from(timer).await;
}

async fn next_frame() {
    let frame = Promise::new(&mut |wake, _| drop(window().request_animation_frame(&wake)));
    let _ = JsFuture::from(frame).await;
}

/// Waits until the next frame has been handed over to be painted.
pub async fn next_paint() {
    next_frame().await;
    sleep(0).await;
}

/// Follows a value one paint behind. Laying text out takes as long as all else that answers a tap,
/// so text that only goes along with the answer waits for it.
pub fn after_paint<T: Clone + PartialEq + Send + Sync + 'static>(
    value: impl Fn() -> T + Send + Sync + 'static,
) -> ReadSignal<T> {
    let (value, following) = (Memo::new(move |_| value()), Job::new());
    let (shown, show) = signal(value.get_untracked());
    effect(move || {
        if *value.read() != *shown.read_untracked() && !following.0.with_untracked(Option::is_some)
        {
            following.start(async move {
                next_paint().await;
                show.set(value.get_untracked());
            });
        }
    });
    shown
}
