//! Asking the Web Worker.

use std::cell::RefCell;

use futures_channel::oneshot;
use leptos::prelude::untrack;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, Worker};

use super::Screen;
use crate::midend::{
    from_json,
    thinking::{Search, asking, cancelling, split_ticket},
    words::t,
};

#[derive(Default)]
struct Line {
    /// Started when first wanted, and again after a failure.
    worker: Option<Worker>,
    waiting: Vec<(u32, oneshot::Sender<String>)>,
    tickets: u32,
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

impl Line {
    fn send(&mut self, message: &str) {
        self.worker = self.worker.take().or_else(start_worker);
        if self.worker.as_ref().is_none_or(|worker| worker.post_message(&message.into()).is_err()) {
            self.hang_up();
        }
    }

    fn take_waiting(&mut self, ticket: u32) -> Option<oneshot::Sender<String>> {
        let index = self.waiting.iter().position(|(waiting, _)| *waiting == ticket)?;
        Some(self.waiting.swap_remove(index).1)
    }

    fn hang_up(&mut self) {
        self.worker.take().inspect(Worker::terminate);
        self.waiting.clear();
    }
}

fn start_worker() -> Option<Worker> {
    let worker = Worker::new("think.js").ok()?;
    let hear = Closure::<dyn Fn(Event)>::new(|event: Event| {
        let reply = event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string());
        LINE.with_borrow_mut(|line| match reply.as_deref().and_then(split_ticket) {
            Some((ticket, answer)) => {
                drop(line.take_waiting(ticket).map(|it| it.send(answer.into())))
            }
            None => line.hang_up(),
        });
    });
    let hear = hear.into_js_value();
    worker.set_onmessage(Some(hear.unchecked_ref()));
    worker.set_onerror(Some(hear.unchecked_ref()));
    Some(worker)
}

/// A question that is out. Dropping it cancels the search.
struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        LINE.with_borrow_mut(|line| {
            if line.take_waiting(self.0).is_some() {
                line.send(&cancelling(self.0));
            }
        });
    }
}

async fn exchange(question: &dyn Fn(u32) -> String) -> Option<String> {
    let (sender, answer) = oneshot::channel::<String>();
    let _ticket = LINE.with_borrow_mut(|line| {
        line.tickets = line.tickets.wrapping_add(1);
        line.waiting.push((line.tickets, sender));
        line.send(&question(line.tickets));
        Ticket(line.tickets)
    });
    answer.await.ok()
}

impl Screen {
    /// The worker's answer to `question`, unless that has become another question meanwhile. If the
    /// worker fails, the status line says so. Dropping the future cancels the search.
    pub async fn think<S: Search>(self, question: impl Fn() -> S) -> Option<S::Answer> {
        let asked = untrack(&question);
        let answer = exchange(&|ticket: u32| asking(ticket, &asked)).await;
        let answer = answer.and_then(|answer| from_json(&answer).ok());
        if answer.is_none() {
            self.refuse(t("The search could not be run. Check the connection, and try again."));
        }
        answer.filter(|_| untrack(&question) == asked)
    }
}
