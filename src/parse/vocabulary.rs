//! Every word that the parser knows. `_` joins a fixed phrase; apostrophes are left out.

use super::word::{Verb as V, Word as W};
use super::{Command, Command as C, Observation as O, Preference, Screen, Thing as T};
use crate::world::Direction::{East, North, South, West};
use crate::world::{Mark, Rules, Way};

const fn observation(observation: O) -> W {
    W::Topic(C::Observe(observation))
}

#[rustfmt::skip]
const VOCABULARY: &[(W, &str)] = &[
    (W::Way(Way::Compass(North)), "north n northward northwards northern northerly northbound"),
    (W::Way(Way::Compass(East)), "east e eastward eastwards eastern easterly eastbound"),
    (W::Way(Way::Compass(South)), "south s southward southwards southern southerly southbound"),
    (W::Way(Way::Compass(West)), "west w westward westwards western westerly westbound"),
    (W::Diagonal, "ne nw se sw neast nwest seast swest northeast northwest southeast southwest diagonally northeastward \
        northwestward southeastward southwestward"),
    (W::Way(Way::Forward), "forward forwards f fwd ahead right_ahead dead_ahead ahead_of_me \
        in_front in_front_of_me way_i_am_facing way_im_facing way_i_face \
        direction_i_am_facing direction_im_facing direction_i_face"),
    (W::Straight, "straight onward onwards straight_on"),
    (W::Way(Way::Back), "back backward backwards right_back behind behind_me the_way_i_came \
        the_way_we_came where_i_came_from where_i_was where_i_just_was previous_room last_room room_i_came_from"),
    (W::Way(Way::Left), "left leftward leftwards counterclockwise anticlockwise counter_clockwise \
        anti_clockwise widdershins"),
    (W::Way(Way::Right), "right rightward rightwards clockwise"),
    (W::Around, "around round around_me about_me other_way opposite_way other_direction \
        opposite_direction half halfway"),
    (W::Up, "up u upward upwards"),
    (W::Down, "down d downward downwards descend"),
    (W::Out, "out outside surface daylight the_surface"),

    (W::Verb(V::Go), "go og goes walks heads runs move_me going walk walking move moving m head heading travel run running venture \
        march continue creep tiptoe proceed sneak crawl stroll wander dash sprint hurry rush jog \
        hike trek trudge journey stride amble scurry shuffle edge inch slip follow navigate \
        advance take_me walk_me bring_me lead_me carry_on press_on push_on keep_going keep_walking keep_moving \
        keep_heading set_off set_out make_my_way make_our_way make_your_way goto flee saunter \
        bolt race plod pad scoot stumble hop be_in find_my_way find_the_way make_for get_to get_over_to get_me get_going"),
    (W::Verb(V::Enter), "enter entering visit"),
    (W::Verb(V::Return), "return retreat backtrack retrace retrace_my_steps retrace_your_steps \
        fall_back double_back back_off back_away get_back come_back"),
    (W::Verb(V::Leave), "leave leaving exit escape depart get_out bail bail_out"),
    (W::Verb(V::Climb), "climb climbing ascend clamber scramble scale"),
    (W::Verb(V::Face), "face aim aiming point orient"),
    (W::Verb(V::Turn), "turn turning rotate spin pivot swivel swing veer whirl"),
    (W::Verb(V::Shoot), "shoot shooting fire firing attack let_fly open_fire shoots fires let_the_arrow_fly let_an_arrow_fly let_my_arrow_fly"),
    (W::Verb(V::Hit), "kill slay hit strike fight murder snipe"),
    (W::Verb(V::Send), "send launch loose release unleash let_loose throw hurl"),
    (W::Verb(V::Draw), "draw nock notch ready raise"),
    (W::Verb(V::Take), "take taking takes grabs get grab grabbing pick pickup picking collect snatch seize lift \
        gather acquire haul lug bring heave pocket steal nab scoop fetch retrieve claim carry hoist swipe obtain snag bag loot_the loot_chest empty_the plunder unlock crack_open pry_open scoop_up grab_hold_of"),
    (W::Verb(V::Drop), "drop dropping discard dump ditch let_go let_go_of"),
    (W::Verb(V::Put), "put set lay place"),
    (W::Verb(V::Use), "use"),
    (W::Verb(V::Make), "make do have perform"),
    (W::Verb(V::Look), "look looking l x examine describe inspect study observe check read survey \
        peer gaze glance search scan peek investigate view see admire check_out tell_me_about description"),
    (W::Verb(V::Show), "show display list tell give print show_me let_me_see tell_me give_me remind_me need \
        want gimme consult bring_up pull_up toggle"),
    (W::Verb(V::Listen), "listen hear"),
    (W::Verb(V::Smell), "smell sniff"),
    (W::Verb(V::Mark), "mark note flag label tag write annotate chalk jot"),
    (W::Verb(V::Unmark), "unmark unflag erase clear remove delete wipe rub_out get_rid_of_the_mark"),
    (W::Verb(V::Play), "play start begin open switch deal"),
    (W::Verb(V::End), "end stop finish abandon"),

    (W::Thing(T::Gold), "gold chest treasure loot coins money riches booty prize hoard"),
    (W::Thing(T::Wumpus), "wumpus beast monster creature brute body corpse carcass enemy"),
    (W::Thing(T::Bow), "bow longbow weapon bowstring"),
    (W::Thing(T::Arrow), "arrow arrows quiver ammo ammunition shots"),
    (W::Thing(T::Pit), "pit pits hole holes chasm abyss"),
    (W::Thing(T::Bats), "bats bat"),
    (W::Thing(T::Myself), "self me myself yourself player"),
    (W::Thing(T::Lamp), "lamp lantern flame torch"),
    (W::Thing(T::Exit), "ladder rope rope_ladder entrance way_out starting_point starting_room beginning"),
    (W::Thing(T::Cave), "cave dungeon"),
    (W::Thing(T::Room), "room rooms cavern caverns chamber chambers square squares cell cells space \
        spaces tile tiles area surroundings"),
    (W::Thing(T::Tunnel), "tunnel tunnels passage passages passageway corridor path opening exits"),
    (W::Thing(T::Rock), "rock wall walls floor ground ceiling"),
    (W::Thing(T::Darkness), "darkness dark gloom shadows unknown"),
    (W::Thing(T::Breeze), "breeze draft draught wind air breezy"),
    (W::Thing(T::Stench), "stench stink odour odor reek"),
    (W::Thing(T::Glitter), "glitter glint gleam sparkle"),
    (W::Mark(Mark::Breeze), "b"),
    (W::Mark(Mark::Empty), "empty calm quiet neither"),
    (W::Mark(Mark::Safe), "safe thats_safe that_is_safe"),
    (W::Home, "home"),
    (W::Bag, "my_bag my_pack my_pocket my_backpack my_sack in_my_quiver my_quiver"),
    (W::Here, "here"),
    (W::It, "it him them"),
    (W::All, "all everything"),
    (W::Step, "step steps pace paces stepping"),
    (W::Shot, "shot"),
    (W::Heading, "direction way side"),
    (W::Facing, "facing so_that_i_am_facing so_i_am_facing so_that_im_facing so_im_facing \
        so_that_i_face so_i_face to_look until_i_face until_i_am_facing"),
    (W::Game, "game playing"),

    (observation(O::Inventory), "inventory inv invent items belongings possessions carrying holding gear \
        equipment stuff backpack pockets everything_i_have what_i_have what_do_i_have what_have_i_got what_have_i"),
    (W::Topic(C::Score), "score scores points average how_am_i_doing"),
    (W::Topic(C::History), "history recent_commands previous_commands past_commands last_commands \
        typed moves move_history"),
    (observation(O::Help), "help h commands instructions rules manual controls actions verbs tutorial \
        how_to_play how_do_i_play how_do_you_play how_do_i_win how_do_you_win how_to_win goal objective point_of_this_game point_of_the_game what_can_i_do what_can_i_type what_can_i_say \
        how_does_this_work how_does_this_game_work what_do_i_do legend \
        how_do_i how_can_i words understand scoring how_does explain_the_game how_to im_confused im_new what_is_this_game what_am_i_supposed_to_do what_does_b_mean what_does_s_mean what_does_e_mean what_does_r_mean what_does_x_mean"),
    (W::Topic(C::Hint), "hint hints clue clues a_clue another_clue advice tip tips nudge suggest suggestion advise stuck \
        what_now what_next what_should_i_do what_would_you_do where_should_i_go which_way_should_i_go which_way_is_safe best_move best_option best_play safest safest_move next_move good_move any_ideas im_lost suggest_a_move"),
    (W::Topic(C::Map), "map notebook notes chart where_have_i_been have_i_visited"),
    (observation(O::Look), "where_am_i whereami percept percepts my_senses i_sense perceive sensors feel status coordinates coords location position my_location my_position current_location current_position what_do_i_see what_can_i_see which_way_am_i_facing"),
    (observation(O::Examine(T::Myself)), "who_am_i"),
    (observation(O::Wait), "wait z rest pause stay stand_still do_nothing"),
    (W::Topic(C::Explore), "explore sweep exploring keep_exploring clear_out clear_all_the_safe_rooms auto automove autoexplore auto_explore"),
    (W::Topic(C::Odds), "odds probabilities probability percentages chances chance_of how_likely overlay risks the_risk danger_levels risk_levels heatmap heat_map percents percent"),
    (W::Topic(C::Set(Preference::Odds(true))), "show_odds"),
    (W::Topic(C::Set(Preference::Odds(false))), "hide_odds dont_show_odds dont_show_the_odds dont_want_the_odds dont_want_to_see_the_odds no_odds without_odds"),
    (W::Topic(C::CheckNotes), "check_notes check_my_notes check_marks check_my_marks verify_my_notes \
        verify_my_marks are_my_notes_right are_my_marks_right are_my_notes_correct are_my_marks_correct"),
    (W::Topic(C::Face(Way::Back)), "about_face about_turn turn_about u_turn"),
    (W::Topic(C::Undo), "undo take_that_back take_it_back"),
    (W::Topic(C::Quit), "quit q give_up resign surrender forfeit"),
    (W::Topic(C::New), "new restart start_over start_again play_again begin_again start_afresh \
        another_game one_more_game one_more_round another_go another_try rematch another_cave different_cave another_round new_round new_run new_hunt new_match lets_go_again new_one another_one reshuffle fresh_game fresh_cave next_game next_cave reset_game reset_the_game"),
    (W::Topic(C::Retry), "retry replay_this_cave this_cave_again same_cave same_setup same_set_up try_again"),
    (W::Topic(C::Share), "share link"),
    (W::Topic(C::Export), "export"),
    (W::Topic(C::Play(Rules::CLASSIC)), "classic"),
    (W::Topic(C::Play(Rules::TEXTBOOK)), "textbook"),
    (W::Topic(C::Play(Rules::YOB)), "yob original"),
    (W::Topic(C::Play(Rules::GROTTO)), "grotto"),
    (W::Topic(C::Play(Rules::WARREN)), "warren"),
    (W::Topic(C::Play(Rules::ABYSS)), "play_abyss play_the_abyss"),
    (W::Topic(C::NoGuess), "no_guess noguess"),
    (W::Topic(C::Daily), "daily todays cave_of_the_day"),
    (W::Topic(C::Puzzle), "puzzle todays_puzzle daily_puzzle puzzle_of_the_day"),
    (W::Topic(C::Descent), "descent"),
    (W::Topic(C::Next), "next_floor next_lesson next_puzzle"),
    (W::Topic(C::Skip), "skip skip_lesson skip_lessons skip_the_lessons skip_tutorial skip_the_tutorial skip_shallows skip_the_shallows"),
    (W::Topic(C::Open(Screen::Archive)), "archive calendar earlier_days earlier_puzzles"),
    (W::Topic(C::Open(Screen::Workshop)), "workshop"),
    (W::Topic(C::Open(Screen::Menu)), "menu"),
    (W::Topic(C::Open(Screen::Caves)), "caves games deeper"),
    (W::Topic(C::Open(Screen::Record)), "record stats statistics how_many_games how_many_wins how_many_times streak deaths wins best_score high_score highscore high_scores leaderboard my_results results win_rate past_games previous_games"),
    (W::Topic(C::Open(Screen::Settings)), "settings setting options preferences prefs config configure import reset"),
    (W::Topic(C::Open(Screen::Review)), "review replay proofs go_over recap post_mortem postmortem debrief analyse analyze my_mistakes what_went_wrong what_did_i_do_wrong"),
    (W::Topic(C::Open(Screen::Watch)), "watch agent agents"),
    (W::Topic(C::Open(Screen::Editor)), "editor edit world load"),
    (W::Topic(C::Open(Screen::Lab)), "board analysis logic lab logic_lab"),
    (W::Topic(C::Set(Preference::Dark(true))), "dark_theme dark_mode night_mode night_theme theme_dark theme_to_dark darkmode make_it_dark dark_background black_background go_dark to_dark dark_colours dark_colors darker too_bright lights_off"),
    (W::Topic(C::Set(Preference::Dark(false))), "light_theme light_mode paper_theme day_mode theme_light theme_to_light lightmode make_it_light light light_background white_background white_theme bright_theme bright_mode lighter brighter too_dark lights_on"),
    (W::Topic(C::Set(Preference::Sound(true))), "unmute sound audio"),
    (W::Topic(C::Set(Preference::Sound(false))), "mute silence no_sound"),
    (W::Topic(C::Set(Preference::ByHand(true))), "by_hand"),
    (W::Topic(C::Set(Preference::ByHand(false))), "automatic"),
    (W::Topic(C::Set(Preference::Centred(true))), "centre center"),
    (W::Topic(C::Set(Preference::Centred(false))), "uncentre uncenter"),

    (W::Number(1), "one single"), (W::Number(2), "two"), (W::Number(3), "three"),
    (W::Number(4), "four"), (W::Number(5), "five"), (W::Number(90), "ninety quarter"),
    (W::Times(None), "times time"), (W::Times(Some(1)), "once"), (W::Times(Some(2)), "twice"),
    (W::Times(Some(3)), "thrice"),
    (W::Degrees, "degrees degree"),
    (W::Again, "again g repeat same_thing same_again once_more one_more_time once_again redo \
        last_command last_move"),
    (W::Adjective, "shiny shining wooden golden glittering gleaming sparkling heavy precious smelly \
        stinky stinking evil foul horrible nasty ugly vile hideous terrible dreaded fearsome hairy \
        damn damned bloody stupid dead big huge little small old trusty only last sharp dank damp \
        cool cold wet deep bottomless narrow next adjacent neighbouring neighboring nearest nearby \
        current good close closer quick careful whole own lovely beautiful cursed wretched awful \
        sleeping cautious final remaining thorough more another faithful possible probable suspected likely fresh brand rotten filthy"),
    (W::Article, "the a an my your our this that these those some any every"),
    (W::To, "to ot towards toward at in into inside through thru on onto along via by of about as for"),
    (W::With, "with using"),
    (W::From, "from off_of"),
    (W::Filler, "please pls plz kindly thanks thank_you thx ty cheers now right_now right_away \
        at_once immediately just slowly quickly carefully cautiously quietly gently boldly bravely \
        swiftly silently directly closely stealthily briskly first off away over further farther \
        due actually anyway instead like basically definitely obviously honestly seriously \
        straight_away for_now for_good this_time a_bit a_little for_me with_me of_me from_me to_freedom to_safety so \
        also too already really if_you_please if_you_would if_you_dont_mind be_so_kind_as_to \
        go_ahead_and flying very better best action command cmd risk risk_it take_a_chance_and \
 take_a_chance_on gamble_on dare_to challenge number mode version \
 for_today of_the_day real_quick asap slow fast tho though rn marker symbol icon sign hurry_up without_moving my_body try try_to try_and attempt_to"),
    (W::Interjection, "oh ah aw well alright all_right hey um uh hmm hm hmmm umm er erm ugh wow whoa fine \
        great nice yay phew sorry oh_no whatever screw_it what_the_heck ooh ohh oo ahh aha argh eek ew uh_oh oof ha haha lmao omg wtf meh rip gg guess right_on welp yo gosh geez jeez oh_dear oh_well oh_god my_god goodness \
 awesome sweet perfect excellent hooray woohoo woo okey okie kk k alrighty righto \
 bro dude here_goes here_goes_nothing im_done i_am_done thats_it thats_enough enough whoops yolo lol dammit damn_it yikes anyhow good_idea cool_beans lets_see let_me_think why_not fingers_crossed wish_me_luck i_think i_guess i_suppose i_reckon hello hi hang_on hold_on"),
    (W::Rethink, "no_wait wait_no actually_no no_actually scratch_that i_mean i_meant on_second_thought \
        on_second_thoughts forget_that forget_it changed_my_mind i_changed_my_mind ive_changed_my_mind"),
    (W::Switch(true), "enable activate turn_on switch_on reveal"),
    (W::Switch(false), "hide disable deactivate turn_off switch_off get_rid_of no_more dismiss"),
    (W::There, "there theres"),
    (W::Subject, "i we im i_am we_are ill i_will i_shall we_will lets let_us let_me \
        want_to wanna would_like_to id_like_to wed_like_to id_love_to id_better i_had_better need_to have_to wish_to gonna \
        time_to its_time_to decide_to choose_to id_like i_would_like want_you_to would_you \
        i_should we_should id_rather i_would_rather im_going_to i_am_going_to were_going_to i_must i_bet im_sure \
        i_believe ready_to gotta"),
    (W::Request, "could_you can_you will_you would_you_please would_you_kindly would_you_mind"),
    (W::What, "what whats who whos"),
    (W::Why, "why explain prove dangerous risky deadly"),
    (W::Ask, "where wheres which how is are was were am does did do_i do_you should shall can could \
        may would will isnt whether"),
    (W::Negation, "not dont never cant cannot wont wouldnt shouldnt mustnt didnt doesnt refuse avoid \
        without hardly barely except but nor nothing nowhere kidding joking jk besides anywhere avoiding opposite other_than rather_than"),
    (W::Hedge, "if or unless until when while before after maybe perhaps might probably either instead_of \
        possibly hypothetically as_long_as so_long_as in_case once_it once_there for_example suppose supposing assuming provided imagine said says wonder wondering brb be_right_back later tomorrow someday soon theoretically potentially eventually usually normally accidentally"),
    (W::And, "and"),
    (W::Then, "then after_that afterwards afterward finally followed_by lastly"),
    (W::Yes, "yes y yeah yep yup ok okay sure confirm"),
    (W::No, "no nope nah cancel never_mind nevermind"),
    (W::Oops, "oops"),
];

/// Words that are verbs at the head of a command, and things after “the” or “to”.
pub const NOUN_SENSES: [(&str, T); 4] =
    [("exit", T::Exit), ("start", T::Exit), ("smell", T::Stench), ("place", T::Cave)];

/// What these words ask for in a chalk cave. Elsewhere “clue” is a hint, and “wall” is rock.
pub const CHALK_SENSES: [(Command, &str); 2] =
    [(C::Clues, "clue clues chalk writing wall walls"), (C::Next, "descend deeper")];

pub fn entries() -> impl Iterator<Item = (&'static str, W)> {
    VOCABULARY
        .iter()
        .flat_map(|&(word, names)| names.split_ascii_whitespace().map(move |name| (name, word)))
}

/// The longest entry that `words` begin with, and how many words it takes.
pub fn look_up(words: &[String]) -> Option<(W, usize)> {
    let first = words.first()?.as_str();
    let fits = |&(name, word): &(&str, W)| {
        let length = name.split('_').count();
        name.split('_')
            .eq(words.get(..length)?.iter().map(String::as_str))
            .then_some((word, length))
    };
    ENTRIES.with(|entries| {
        let candidates = entries.iter().filter(|entry| entry.0.starts_with(first));
        candidates.filter_map(fits).max_by_key(|found| found.1)
    })
}

thread_local! {
    static ENTRIES: Vec<(&'static str, W)> = entries().collect();
}

pub fn first_name(topic: Command) -> String {
    let name = entries().find(|entry| entry.1 == W::Topic(topic));
    name.expect("every other command is a topic").0.replace('_', " ")
}

#[cfg(test)]
#[test]
fn no_word_has_two_entries() {
    let mut seen = std::collections::HashSet::new();
    let repeats: Vec<_> = entries().filter(|entry| !seen.insert(entry.0)).collect();
    assert_eq!(repeats, []);
}
