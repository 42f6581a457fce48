use super::Listed;
use crate::{
    games::carpet::{HuntSize, mend::Grade},
    midend::{
        Daily, Kind, Line, Stored,
        challenge::Referee,
        words::{fill, t},
    },
    page, picture,
    present::{self, minutes, today},
    saves::{
        carpet::{self, CarpetSave},
        hunt::{self, HuntSave},
        mend::{self, MendSave},
        replays,
        settings::MendSettings,
    },
};

pub const LISTING: Listed = Listed {
    id: "carpet",
    title: "Mystery Carpet",
    gist: "Mend what the moths ate, or hunt a pattern.",
    picture: picture!("mend"),
    routes: &[
        "carpet/mend",
        "carpet/play",
        "carpet/rugs",
        "carpet/race",
        "carpet",
        "carpet/paint",
        "carpet/share/",
        "carpet/hunt",
        "carpet/hunt/day/",
        "carpet/hunt/seed/",
        "carpet/mend/day/",
        "carpet/mend/puzzle/",
    ],
    page: page!(carpet, crate::web::carpet::view),
    saves: &[
        Kind::of::<MendSave>(mend::KEY),
        Kind::of::<MendSettings>(MendSettings::KEY),
        Kind::of::<CarpetSave>(carpet::KEY),
        Kind::of::<HuntSave>(hunt::KEY),
    ],
    records,
    dailies: &[
        Daily {
            id: today::MEND,
            place: 4,
            name: "Mend",
            name_on: None,
            picture: picture!("mend"),
            route: "carpet/mend/day/",
            score: present::mend::hints,
        },
        Daily {
            id: today::HUNT,
            place: 2,
            name: "Hunt",
            name_on: None,
            picture: picture!("hunt"),
            route: "carpet/hunt/day/",
            score: minutes,
        },
    ],
    referee: Some(Referee {
        judges: |game| [today::MEND, today::HUNT].contains(&game),
        file: None,
        replay: replays::carpet,
    }),
};

fn records(stored: Stored) -> Vec<Line> {
    let mends = stored.read::<MendSave>(mend::KEY).map(|it| it.extras).unwrap_or_default();
    let times = stored.read::<HuntSave>(hunt::KEY).map(|it| it.extras).unwrap_or_default();
    let mut lines: Vec<Line> = Vec::new();
    for &grade in &Grade::ALL[1..] {
        let [all, unaided] = mends.of(grade);
        if all > 0 {
            let name = fill("Mend: {0}", &[&present::mend::grade(grade)]);
            let mut figures = fill("{0} mended, {1} with no hint", &[&all, &unaided]);
            if let Some(time) = mends.best_ms(grade) {
                figures = format!("{figures}, {}", fill("best {0}", &[&minutes(time)]));
            }
            lines.push((name, figures));
        }
    }
    for size in HuntSize::ALL {
        if let Some(time) = times.of(size) {
            lines
                .push((fill("Hunt: {0}", &[&t(size.name())]), fill("best {0}", &[&minutes(time)])));
        }
    }
    lines
}
