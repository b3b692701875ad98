//! The client, against a server on this machine.

#[path = "support/site.rs"]
mod site;

use std::time::Duration;

use site::{ogs, serve};
use tewari_remote::Ogs;

fn client(answer: fn(&str, usize) -> (&'static str, String)) -> Ogs {
    Ogs::at(&serve(answer).0, Duration::ZERO)
}

#[test]
fn of_a_link_only_a_games_number_is_taken() {
    let game = |text: &str| Ogs::game_in(text).map(Result::ok);
    for link in [
        "https://online-go.com/game/12",
        " www.online-go.com/game/view/12/30?x\n",
        "http://online-go.com/api/v1/games/12/sgf",
    ] {
        assert_eq!(game(link), Some(Some(12)), "{link}");
    }
    for link in
        ["https://online-go.com/review/12", "https://online-go.com.example.com/game/12", "https://online-go.com/game/x"]
    {
        assert_eq!(game(link), Some(None), "{link}");
    }
    assert_eq!([game("game.sgf"), game("(;PC[https://online-go.com/game/12])")], [None, None]);
}

#[test]
fn finished_games_are_listed_over_all_pages_and_the_others_refused() {
    let mut ogs = client(ogs);
    assert_eq!([9, 1].map(|most| ogs.games_of("ann", most, &|| true).unwrap()), [vec![2, 3, 4], vec![2]]);
    assert_eq!(ogs.games_of("a&b", 9, &|| true).unwrap_err().to_string(), "OGS has no player called \"a&b\"");
    assert!(ogs.record(2).unwrap().ends_with(b";B[bb])"));
    for (game, why) in [(1, "still being played"), (3, "private"), (5, "no such game")] {
        assert!(ogs.record(game).unwrap_err().to_string().contains(why), "{game}");
    }
}

#[test]
fn it_backs_off_and_gives_up_when_told_to_wait() {
    let (site, asked) =
        serve(|path, before| if before < 2 { ("429 Wait\r\nRetry-After: 0", String::new()) } else { ogs(path, 0) });
    assert!(Ogs::at(&site, Duration::ZERO).record(2).is_ok() && asked.lock().unwrap().len() == 3);
    for mut ogs in
        [client(|_, _| ("429 Wait", String::new())), client(|_, _| ("429 Wait\r\nRetry-After: 3600", String::new()))]
    {
        assert_eq!(ogs.record(2).unwrap_err().to_string(), "OGS asks for a pause: try again later");
    }
}

#[test]
fn it_stays_on_the_site_and_within_its_size_limit() {
    let moved = client(|path, _| {
        if path.contains("/9/") { ("301 Moved\r\nLocation: /api/v1/games/2/sgf", String::new()) } else { ogs(path, 0) }
    })
    .record(9);
    assert!(moved.is_ok());
    // This is the same test server under a path that is not the API's, so a request would show.
    let (site, asked) = serve(|path, _| ("200 OK", ogs(path, 0).1.replace("SITE/api", "SITE/other/api")));
    let error = Ogs::at(&site, Duration::ZERO).games_of("ann", 9, &|| true).unwrap_err();
    assert!(error.to_string().contains("it points to") && asked.lock().unwrap().len() == 2);
    assert!(
        client(|_, _| ("200 OK", " ".repeat(9 << 20))).record(2).unwrap_err().to_string().contains("more than 8 MiB")
    );
}
