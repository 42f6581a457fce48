//! Asking the Web Workers.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use futures_channel::oneshot;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};

use super::Screen;
use crate::{
    midend::{
        from_json,
        thinking::{Search, asking, cancelling, split_ticket},
        words::t,
    },
    web::platform::files::address_of,
};

/// The worker ends with its line.
struct Line {
    program: &'static str,
    this: Weak<RefCell<Self>>,
    /// Started when first wanted, and again after a failure.
    worker: Option<Worker>,
    waiting: Vec<(u32, oneshot::Sender<String>)>,
    tickets: u32,
    progress: Option<RwSignal<u8>>,
}

thread_local! {
    static THINKER: Rc<RefCell<Line>> = Line::to("thinker", None);
}

impl Line {
    fn to(program: &'static str, progress: Option<RwSignal<u8>>) -> Rc<RefCell<Self>> {
        Rc::new_cyclic(|this| {
            let (this, waiting) = (this.clone(), Vec::new());
            RefCell::new(Self { program, this, worker: None, waiting, tickets: 0, progress })
        })
    }

    fn ask(&mut self, question: &dyn Fn(u32) -> String, sender: oneshot::Sender<String>) -> u32 {
        self.tickets = self.tickets.wrapping_add(1);
        self.waiting.push((self.tickets, sender));
        self.send(&question(self.tickets));
        self.tickets
    }

    fn send(&mut self, message: &str) {
        self.worker = self.worker.take().or_else(|| self.start_worker());
        if self.worker.as_ref().is_none_or(|worker| worker.post_message(&message.into()).is_err()) {
            self.hang_up();
        }
    }

    fn start_worker(&self) -> Option<Worker> {
        let (options, this) = (WorkerOptions::new(), self.this.clone());
        options.set_name(self.program);
        let worker = Worker::new_with_options(&address_of("think.js"), &options).ok()?;
        let hear = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            if let Some(line) = this.upgrade() {
                line.borrow_mut().hear(&event);
            }
        });
        let hear = hear.into_js_value();
        worker.set_onmessage(Some(hear.unchecked_ref()));
        worker.set_onerror(Some(hear.unchecked_ref()));
        Some(worker)
    }

    fn hear(&mut self, event: &Event) {
        let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data).unwrap_or_default();
        match (data.as_f64(), data.as_string().as_deref().and_then(split_ticket)) {
            (Some(percent), _) => _ = self.progress.map(|it| it.try_set(percent as u8)),
            (_, Some((ticket, answer))) => {
                drop(self.take_waiting(ticket).map(|it| it.send(answer.into())));
            }
            _ => self.hang_up(),
        }
    }

    fn take_waiting(&mut self, ticket: u32) -> Option<oneshot::Sender<String>> {
        let index = self.waiting.iter().position(|(waiting, _)| *waiting == ticket)?;
        Some(self.waiting.swap_remove(index).1)
    }

    fn hang_up(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
        self.waiting.clear();
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.hang_up();
    }
}

/// A question that is out. Dropping it cancels the search.
struct Ticket(Rc<RefCell<Line>>, u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut line = self.0.borrow_mut();
        if line.take_waiting(self.1).is_some() {
            line.send(&cancelling(self.1));
        }
    }
}

async fn exchange(line: Rc<RefCell<Line>>, question: &dyn Fn(u32) -> String) -> Option<String> {
    let (sender, answer) = oneshot::channel::<String>();
    let ticket = line.borrow_mut().ask(question, sender);
    let _ticket = Ticket(line, ticket);
    answer.await.ok()
}

impl Screen {
    /// Like [`think`](Self::think), for a question that the player did not ask, so a failure goes unsaid.
    pub async fn think_quietly<S: Search>(self, question: &S) -> Option<S::Answer> {
        let answer =
            exchange(THINKER.with(Rc::clone), &|ticket: u32| asking(ticket, question)).await;
        from_json(&answer?).ok()
    }

    /// The worker's answer to `question`, unless that has become another question meanwhile. If the
    /// worker fails, the status line says so. Dropping the future cancels the search.
    pub async fn think<S: Search>(self, question: impl Fn() -> S) -> Option<S::Answer> {
        let (line, failure) = if S::IS_IMPORT {
            (
                Line::to("importer", Some(self.progress)),
                t("This could not be loaded. Check the connection."),
            )
        } else {
            (
                THINKER.with(Rc::clone),
                t("The search could not be run. Check the connection, and try again."),
            )
        };
        let asked = untrack(&question);
        let answer = exchange(line, &|ticket: u32| asking(ticket, &asked)).await;
        let answer = answer.and_then(|answer| from_json(&answer).ok());
        if answer.is_none() {
            self.refuse(failure);
        }
        answer.filter(|_| untrack(&question) == asked)
    }
}
