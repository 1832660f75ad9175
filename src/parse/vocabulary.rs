//! Every word that the parser knows. `_` joins a fixed phrase; apostrophes are left out.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;

use super::word::{Verb as V, Word as W};
use super::{Command, Command as C, Observation as O, Preference, Screen, Thing as T};
use crate::chalk::{Explorer, Trust};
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
    (W::Diagonal, "ne nw se sw neast nwest seast swest northeast northwest southeast southwest diagonally \
        northeastward northwestward southeastward southwestward"),
    (W::Way(Way::Forward), "forward forwards f fwd ahead right_ahead dead_ahead ahead_of_me in_front in_front_of_me \
        way_i_am_facing way_im_facing way_i_face direction_i_am_facing direction_im_facing direction_i_face strait \
        in_front_of_you front direction_im_currently_facing direction_i_am_currently_facing current_direction \
        same_direction carry_straight_on"),
    (W::Straight, "straight onward onwards straight_on straightly"),
    (W::Way(Way::Back), "back backward backwards right_back behind behind_me the_way_i_came the_way_we_came \
        where_i_came_from where_i_was where_i_just_was previous_room last_room room_i_came_from room_i_was_in \
        room_i_was_just_in room_before before_room previous_square previous_tile where_we_came_from \
        where_i_was_before"),
    (W::Way(Way::Left), "left leftward leftwards counterclockwise anticlockwise counter_clockwise anti_clockwise \
        widdershins left_hand lefthand ccw"),
    (W::Way(Way::Right), "right rightward rightwards clockwise rite right_hand righthand cw"),
    (W::Around, "around round around_me about_me other_way opposite_way other_direction opposite_direction half \
        halfway back_around oneeighty"),
    (W::Up, "up u upward upwards"),
    (W::Down, "down d downward downwards descend"),
    (W::Out, "out outside surface daylight the_surface outta outdoors"),
    (W::Verb(V::Go), "go og walk move m head travel run venture march continue creep tiptoe proceed sneak crawl stroll \
        wander dash sprint hurry rush jog hike trek trudge journey stride amble scurry shuffle edge inch slip follow \
        navigate advance carry_on press_on push_on keep_going keep_walking keep_moving set_off set_out make_my_way \
        make_our_way make_your_way goto flee saunter bolt race plod pad scoot stumble hop be_in find_my_way \
        find_the_way make_for get_to get_over_to get_going mv come guide lead escort steer route path_to teleport tp \
        warp push_forward strafe dip zoom yeet_me book_it beeline waddle skedaddle pass cross shift displace relocate \
        progress approach reach arrive scamper steal_away stalk slink prowl tread stomp trot bound charge roll keep_on \
        get_moving get_us make_haste take_a_walk sidestep drive ride swim fly_to press conduct transport pick_room \
        find_a_safe_route plot_a_route find_a_route"),
    (W::Verb(V::Enter), "enter visit"),
    (W::Verb(V::Return), "return retreat backtrack retrace retrace_my_steps retrace_your_steps back_off back_away \
        backpedal reverse back_track withdraw"),
    (W::Verb(V::Leave), "leave exit escape depart get_out bail bail_out extract exfil evac evacuate gtfo peace_out \
        bug_out cash_out emerge"),
    (W::Verb(V::Climb), "climb ascend clamber scramble scale mount shimmy climbout"),
    (W::Verb(V::Face), "face aim point orient target line_up"),
    (W::Verb(V::Turn), "turn rotate spin pivot swivel swing veer whirl twirl twist flip"),
    (W::Verb(V::Shoot), "shoot fire attack let_fly open_fire let_the_arrow_fly let_an_arrow_fly let_my_arrow_fly snipe \
        headshot noscope quickscope zap frag discharge take_aim_and_fire let_it_fly shoot_off"),
    (W::Verb(V::Hit), "kill slay hit strike fight murder destroy smite slaughter dispatch eliminate finish_off \
        take_down rek clap"),
    (W::Verb(V::Send), "send launch loose release unleash let_loose throw hurl yeet fling direct propel"),
    (W::Verb(V::Draw), "draw nock notch ready raise load reload string unsling equip wield prepare"),
    (W::Verb(V::Take), "take get grab pick pickup collect snatch seize lift gather acquire haul lug bring heave pocket \
        steal nab scoop fetch retrieve claim carry hoist swipe obtain snag bag empty_the plunder crack_open pry_open \
        scoop_up grab_hold_of catch recover yoink secure capture stash stow store keep add gain grasp clutch pinch \
        nick help_myself_to pack hold pillage take_possession_of procure appropriate"),
    (W::Verb(V::Drop), "drop discard dump ditch let_go let_go_of leave_behind relinquish toss unload"),
    (W::Verb(V::Plank), "plank bridge board_over"),
    (W::Verb(V::Accuse), "accuse unmask denounce"),
    (W::Trust(Trust::Trusted), "trust trusted trustworthy honest truthful telling_the_truth tells_the_truth"),
    (W::Trust(Trust::Suspect), "suspect distrust mistrust suspicious liar lying"),
    (W::Explorer(Explorer::Bunsen), "bunsen"), (W::Explorer(Explorer::Kipper), "kipper"),
    (W::Explorer(Explorer::Vesper), "vesper"), (W::Explorer(Explorer::Gizmo), "gizmo"),
    (W::Explorer(Explorer::Pumice), "pumice"), (W::Explorer(Explorer::Mimosa), "mimosa"),
    (W::Verb(V::Put), "put set lay place"),
    (W::Verb(V::Use), "use"),
    (W::Verb(V::Make), "make do have perform change"),
    (W::Verb(V::Look), "look l x examine describe inspect study observe check read survey peer gaze glance search scan \
        peek investigate view see admire check_out tell_me_about description double_check"),
    (W::Verb(V::Show), "show display list tell give print gimme consult bring_up pull_up toggle define say teach find \
        locate info information details lore remind"),
    (W::Verb(V::Listen), "listen hear hark eavesdrop"),
    (W::Verb(V::Smell), "smell sniff whiff inhale"),
    (W::Verb(V::Mark), "mark note flag label tag write annotate chalk jot ping pin remember indicate scribble \
        designate log pencil update_the_map_to_show update_my_map_to_show update_my_notes_to_show register annotation \
        marking"),
    (W::Verb(V::Unmark), "unmark unflag erase clear remove delete wipe rub_out get_rid_of_the_mark unping untag unpin \
        rm del take_the_mark_off take_off_the_mark take_away take_off scratch cross_out"),
    (W::Verb(V::Play), "play start begin open switch deal set_up create generate launch_a commence"),
    (W::Verb(V::End), "end stop finish abandon close terminate shut"),
    (W::Thing(T::Gold), "gold chest treasure loot coins money riches booty prize hoard treasures shiny_thing shinies \
        shiny_stuff sparkly_thing nugget nuggets bullion jewels goods cash bounty spoils"),
    (W::Thing(T::Wumpus), "wumpus beast monster creature brute body corpse carcass enemy wumpy wumpuss wompus wampus \
        wumpas boss mob baddie bad_guy animal fiend foe lair"),
    (W::Thing(T::Bow), "bow longbow weapon bowstring arch arc gun crossbow"),
    (W::Thing(T::Arrow), "arrow arrows quiver ammo ammunition shots"),
    (W::Thing(T::Pit), "pit pits hole holes chasm abyss"),
    (W::Thing(T::Bats), "bats bat"),
    (W::Thing(T::Myself), "self me myself yourself player us ourselves character guy man hero avatar adventurer \
        explorer hunter person my_body"),
    (W::Thing(T::Lamp), "lamp lantern flame torch"),
    (W::Thing(T::Exit), "ladder rope rope_ladder entrance way_out starting_point starting_room beginning entry \
        start_room start_place start_point start_position start_square starting_place starting_square \
        starting_position initial_room initial_position first_room where_i_started where_we_started where_i_began \
        where_i_came_in where_we_came_in stairs way_in the_begin"),
    (W::Thing(T::Cave), "cave dungeon"),
    (W::Thing(T::Room), "room rooms cavern caverns chamber chambers square squares cell cells space spaces tile tiles \
        area surroundings ones spot spots block blocks field zone case row column"),
    (W::Thing(T::Tunnel), "tunnel tunnels passage passages passageway corridor path opening exits hallway doorway \
        door"),
    (W::Thing(T::Rock), "rock wall walls floor ground ceiling"),
    (W::Thing(T::Darkness), "darkness dark gloom shadows unknown"),
    (W::Thing(T::Breeze), "breeze draft draught wind air breezy breezes drafts"),
    (W::Thing(T::Stench), "stench stink odour odor reek smells scent pong"),
    (W::Thing(T::Glitter), "glitter glint gleam sparkle glitters sparkles glints gleams glow glows"),
    (W::Mark(Mark::Breeze), "b"),
    (W::Mark(Mark::Empty), "empty calm quiet neither"),
    (W::Mark(Mark::Safe), "safe harmless prudent wise advisable without_danger"),
    (W::Home, "home spawn base rtb homeward"),
    (W::Bag, "my_bag my_pack my_pocket my_backpack my_sack in_my_quiver my_quiver to_my_inventory in_my_inventory \
        into_my_inventory bag_contents into_my_pack into_my_bag"),
    (W::Here, "here"),
    (W::It, "it him them he"),
    (W::All, "all everything"),
    (W::Step, "step steps pace paces stepping movement"),
    (W::Shot, "shot"),
    (W::Heading, "direction way side"),
    (W::Facing, "facing so_that_i_am_facing so_i_am_facing so_that_im_facing so_im_facing so_that_i_face so_i_face \
        to_look until_i_face until_i_am_facing currently_facing pointing so_im_pointing so_that_im_looking \
        so_im_looking"),
    (W::Game, "game playing adventure session match quest"),
    (W::Setting, "screen colours colors theme numbers"),
    (observation(O::Inventory), "inventory inv invent items belongings possessions carrying holding gear equipment \
        stuff backpack pockets everything_i_have what_i_have what_do_i_have what_have_i_got what_have_i loadout kit \
        supplies things_i_have my_things my_stuff"),
    (W::Topic(C::Score), "score scores points average how_am_i_doing how_are_we_doing"),
    (W::Topic(C::History), "history recent_commands previous_commands past_commands last_commands typed moves \
        move_history"),
    (observation(O::Help), "help h commands instructions rules manual controls actions verbs tutorial how_to_play \
        how_do_i_play how_do_you_play how_do_i_win how_do_you_win how_to_win goal objective point_of_this_game \
        point_of_the_game what_can_i_do what_can_i_type what_can_i_say how_does_this_work how_does_this_game_work \
        what_do_i_do legend how_do_i how_can_i words understand scoring how_does explain_the_game how_to im_confused \
        im_new what_is_this_game what_am_i_supposed_to_do what_does_b_mean what_does_s_mean what_does_e_mean \
        what_does_r_mean what_does_x_mean howto how_2_play how_i_play how_play usage keybinds cmds what_i_can_do \
        how_it_works what_is_going_on whats_going_on i_dont_understand i_dont_get_it how_to_play_this cmd_list \
        how_i_can_play"),
    (W::Topic(C::Hint), "hint hints clue clues a_clue another_clue advice tip tips nudge suggest suggestion advise \
        stuck what_would_you_do which_way_is_safe safest any_ideas im_lost recommend recommendation recommendations \
        suggestions guidance counsel hardstuck the_play dont_know_what_to_do dont_know_where_to_go idk_what_to_do \
        at_a_loss optimal_move best_move where_to_go what_to_do"),
    (W::Topic(C::Map), "map notebook notes chart where_have_i_been have_i_visited minimap the_grid plan_of \
        where_ive_been where_i_have_been where_weve_been layout as_a_grid"),
    (observation(O::Look), "where_am_i whereami percept percepts my_senses i_sense perceive sensors feel status \
        coordinates coords location position my_location my_position current_location current_position what_do_i_see \
        what_can_i_see which_way_am_i_facing where_i_am where_we_are sense senses"),
    (observation(O::Examine(T::Myself)), "who_am_i"),
    (observation(O::Examine(T::Lamp)), "light light_the_lamp light_my_lamp"),
    (observation(O::Wait), "wait z rest pause stay stand_still do_nothing"),
    (W::Topic(C::Explore), "explore sweep clear_out clear_all_the_safe_rooms auto automove autoexplore auto_explore \
        autopilot autowalk autoclear expand"),
    (W::Topic(C::Odds), "odds probabilities probability percentages chances chance_of how_likely overlay risks \
        the_risk danger_levels risk_levels heatmap heat_map percents percent likelihood likelihoods"),
    (W::Topic(C::Set(Preference::Odds(true))), "show_odds"),
    (W::Topic(C::Set(Preference::Odds(false))), "hide_odds dont_show_odds dont_show_the_odds dont_want_the_odds \
        dont_want_to_see_the_odds no_odds without_odds"),
    (W::Topic(C::CheckNotes), "check_notes check_my_notes check_marks check_my_marks verify_my_notes verify_my_marks \
        are_my_notes_right are_my_marks_right are_my_notes_correct are_my_marks_correct"),
    (W::Topic(C::Face(Way::Back)), "about_face about_turn turn_about u_turn"),
    (W::Topic(C::Undo), "undo take_that_back take_it_back revert rewind rollback roll_back ctrl_z take_back \
        take_that_move_back take_my_move_back cancel_my_last cancel_last cancel_the_last takeback retract rescind"),
    (W::Topic(C::Quit), "quit q give_up resign surrender forfeit ragequit rage_quit goodbye bye good_bye ff alt_f4 \
        log_off log_out logout logging_off dont_want_to_play call_it_a_day call_it_quits concede"),
    (W::Topic(C::New), "new restart start_over start_again play_again begin_again start_afresh another_game \
        one_more_game one_more_round another_go another_try rematch another_cave different_cave another_round \
        new_round new_run new_hunt new_match lets_go_again new_one another_one reshuffle fresh_game fresh_cave \
        next_game next_cave reset_game reset_the_game reroll start_all_over start_fresh start_anew from_scratch \
        from_zero from_the_beginning run_it_back respawn other_game play_other_time play_another_time"),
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
    (W::Topic(C::Puzzle), "puzzle daily todays cave_of_the_day todays_puzzle daily_puzzle puzzle_of_the_day"),
    (W::Topic(C::Laws), "law laws"),
    (W::Topic(C::Learn), "learn_the_law learn_this_law teach_me_the_law practise_the_law practice_the_law"),
    (W::Topic(C::Descent), "descent"),
    (W::Topic(C::Next), "next_floor next_lesson next_puzzle"),
    (W::Topic(C::Skip), "skip skip_lesson skip_lessons skip_the_lessons skip_tutorial skip_the_tutorial skip_shallows \
        skip_the_shallows"),
    (W::Topic(C::Open(Screen::Archive)), "archive calendar earlier_days earlier_puzzles"),
    (W::Topic(C::Open(Screen::Classroom)), "classroom"),
    (W::Topic(C::Open(Screen::Exercises)), "exercises"),
    (W::Topic(C::Open(Screen::Workshop)), "workshop"),
    (W::Topic(C::Open(Screen::Menu)), "menu"),
    (W::Topic(C::Open(Screen::Caves)), "caves games deeper"),
    (W::Topic(C::Open(Screen::Record)), "record stats statistics how_many_games how_many_wins how_many_times streak \
        deaths wins best_score high_score highscore high_scores leaderboard my_results results win_rate past_games \
        previous_games"),
    (W::Topic(C::Open(Screen::Settings)), "settings setting options preferences prefs config configure import reset"),
    (W::Topic(C::Open(Screen::Review)), "review replay proofs go_over recap post_mortem postmortem debrief analyse \
        analyze my_mistakes what_went_wrong what_did_i_do_wrong"),
    (W::Topic(C::Open(Screen::Watch)), "watch agent agents"),
    (W::Topic(C::Open(Screen::Editor)), "editor edit world"),
    (W::Topic(C::Open(Screen::Lab)), "board analysis logic lab logic_lab"),
    (W::Topic(C::Set(Preference::Dark(true))), "dark_theme dark_mode night_mode night_theme theme_dark theme_to_dark \
        darkmode make_it_dark dark_background black_background go_dark to_dark dark_colours dark_colors darker \
        too_bright lights_off"),
    (W::Topic(C::Set(Preference::Dark(false))), "light_theme light_mode paper_theme day_mode theme_light \
        theme_to_light lightmode make_it_light light_background white_background white_theme bright_theme bright_mode \
        lighter brighter too_dark lights_on to_light light_colours light_colors"),
    (W::Topic(C::Set(Preference::Sound(true))), "unmute sound audio"),
    (W::Topic(C::Set(Preference::Sound(false))), "mute silence no_sound"),
    (W::Topic(C::Set(Preference::Clock(true))), "show_the_clock show_clock clock_on"),
    (W::Topic(C::Set(Preference::Clock(false))), "hide_the_clock hide_clock clock_off"),
    (W::Topic(C::Set(Preference::ByHand(true))), "by_hand"),
    (W::Topic(C::Set(Preference::ByHand(false))), "automatic"),
    (W::Topic(C::Set(Preference::Centred(true))), "centre center"),
    (W::Topic(C::Set(Preference::Centred(false))), "uncentre uncenter"),
    (W::Number(1), "one single"), (W::Number(2), "two"), (W::Number(3), "three"),
    (W::Number(4), "four"), (W::Number(5), "five"), (W::Number(90), "ninety quarter"),
    (W::Times(None), "times time"), (W::Times(Some(1)), "once"), (W::Times(Some(2)), "twice"), (W::Times(Some(3)), "thrice"),
    (W::Degrees, "degrees degree"),
    (W::Again, "again g repeat same_thing same_again once_more one_more_time once_again redo last_command last_move \
        same the_same one_more the_same_thing"),
    (W::Adjective, "shiny shining wooden golden glittering gleaming sparkling heavy precious smelly stinky stinking \
        evil foul horrible nasty ugly vile hideous terrible dreaded fearsome hairy damn damned bloody stupid dead big \
        huge little small old trusty last sharp dank damp cool cold wet deep bottomless narrow next adjacent \
        neighbouring neighboring nearest nearby current good closer quick careful whole own lovely beautiful cursed \
        wretched awful sleeping cautious final remaining thorough more another faithful possible probable suspected \
        likely fresh brand rotten filthy previous prior recent different other easy bad pretty great_big giant sparkly \
        large tiny mean hungry angry sleepy awake alive bored tired scared afraid nervous brave done finished sure \
        certain happy glad fun boring hard known unexplored unvisited visited explored entire rest_of clean mighty \
        noble legendary loathsome ancient mysterious swift true grateful confused lost slight tiny_bit helpful useful \
        full pile heap lump piece bunch lot thing things something anything long longest wrong worst know considered \
        marked accursed available we_havent_seen i_havent_seen i_havent_visited we_havent_visited detectable"),
    (W::Article, "the a an my your our this that these those some any every his her each both"),
    (W::To, "to ot towards toward at in into inside through thru on onto along via by of about as for till til \
        to_reach upon within being by_way_of by_means_of"),
    (W::With, "with using"),
    (W::From, "from off_of"),
    (W::Filler, "please pls plz kindly thanks thank_you thx ty cheers now right_now right_away at_once immediately \
        just slowly quickly carefully cautiously quietly gently boldly bravely swiftly silently directly closely \
        stealthily briskly first off away over further farther due actually anyway instead like basically definitely \
        obviously honestly seriously straight_away for_now for_good this_time a_bit a_little for_me with_me of_me \
        from_me to_freedom to_safety also too already really if_you_please if_you_would if_you_dont_mind \
        be_so_kind_as_to go_ahead_and flying very better best action command cmd take_a_chance_and take_a_chance_on \
        gamble_on dare_to challenge number mode version for_today of_the_day real_quick asap slow fast tho though rn \
        marker symbol icon sign hurry_up without_moving try try_to try_and attempt_to plis plez pleas dear sir madam \
        mate buddy friend computer game_master ez lmk btw tbh imo ngl fr only even still yet anymore any_more quite \
        rather kinda pretty_much totally simply exactly safely softly calmly nicely warily at_last at_least \
        for_a_moment a_moment for_a_second a_sec a_bit_more sneakily really_quiet if_possible if_thats_possible \
        if_i_may if_you_can if_you_could if_thats_ok if_thats_okay if_that_is_alright when_you_can \
        when_you_get_a_chance as_you_suggested as_suggested as_planned on_the_map on_my_map on_map in_the_map \
        in_my_notes in_my_notebook to_my_notes from_the_map from_my_map for_my_next_move for_us of_course no_problem \
        no_worries so_much very_much thanks_a_lot much for_your_help go_on_and without_delay without_hesitation \
        without_spoilers with_care with_caution with_haste with_pleasure automatically currently forthwith at_a_time \
        all_the_way risk_it risk ever before_i_forget while_im_here while_im_at_it while_i_can if_so_please_do \
        in_this_situation for_a_while a_while so_far stop_and kneel_and pause_and bend_down_and the_whole_way \
        a_little_bit thank_you_very_much many_thanks much_obliged tf while_i_still_can and_pray and_hope_for_the_best \
        if_you_would_be_so_kind at_your_convenience hud without_spoiling_it without_spoiling_anything i_added \
        explain_your_reasoning any_kind_of be_so_good_as_to"),
    (W::Interjection, "oh ah aw well alright all_right hey um uh hmm hm hmmm umm er erm ugh wow whoa fine great nice \
        yay phew sorry oh_no whatever screw_it what_the_heck ooh ohh oo ahh aha argh eek ew uh_oh oof ha haha lmao omg \
        wtf meh rip gg guess right_on welp yo gosh geez jeez oh_dear oh_well oh_god my_god goodness awesome sweet \
        perfect excellent hooray woohoo woo okey okie kk k alrighty righto bro dude here_goes here_goes_nothing \
        thats_it thats_enough enough whoops yolo lol dammit damn_it yikes anyhow good_idea cool_beans lets_see \
        let_me_think why_not fingers_crossed wish_me_luck i_think i_guess i_suppose i_reckon hello hi hang_on hold_on \
        aight ight yess yippee yeehaw hurray hurrah woot bruh noice pog poggers gl glhf ggs omgosh jeepers golly \
        crikey blimey goodness_me oh_my my_my huh eh hmph oki okk oke okok yuck eww ouch ow oopsie uhh uhm mm \
        brilliant splendid marvellous excuse_me pardon pardon_me i_beg_your_pardon i_am_sorry im_sorry very_well \
        good_morning good_afternoon good_evening greetings now_then screw_this lets_do_this lets_do_it here_we_go \
        all_in bring_it_on got_it i_see you_know that_makes_sense makes_sense i_get_it no_idea you_know_what \
        how_lovely how_exciting out_of_ideas good_point fair_enough sounds_good misclick see_what_happens \
        and_see_what_happens what_could_go_wrong dont_mind_if_i_do i_have_no_idea moment_of_truth out_of_character gm \
        dm i_give_in nope_nope nope_nope_nope pew pew_pew bang boom kapow cba smh ffs gtg g2g nvm"),
    (W::Rethink, "no_wait wait_no actually_no no_actually scratch_that i_mean i_meant on_second_thought \
        on_second_thoughts forget_that forget_it changed_my_mind i_changed_my_mind ive_changed_my_mind"),
    (W::Switch(true), "enable activate turn_on switch_on reveal"),
    (W::Switch(false), "hide disable deactivate turn_off switch_off get_rid_of no_more dismiss conceal suppress \
        concealed hidden"),
    (W::There, "there theres"),
    (W::Subject, "i we its_time_to you"),
    (W::Intent, "ill will lets let_us let_me want wanna wants need like_to would_like would_love id_like id_love \
        wed_like id_better had_better id_rather would_rather have_to got_to gotta must gonna time_to its_time \
        it_is_time it_is_high_time decide choose wish_to intend plan_to prefer desire ready_to i_should we_should \
        i_should_like should_like might_as_well may_as_well i_would_be_grateful id_appreciate i_would_appreciate i_bet \
        im_sure i_believe im_pretty_sure i_am_sure im_going_to i_am_going_to were_going_to im_gonna imma ima make_him \
        make_me have_him have_me lemme would_now_like should_now_like would_very_much_like would_welcome i_try_to \
        time_i im_trying_to care_to propose"),
    (W::Be, "is are am im its thats hes shes theyre youre be has contains looks seems feels sounds stinks must_be \
        has_to_be should_be gotta_be got_to_be needs_to_be ive love hate were_done were_finished"),
    (W::Past, "was were had went came took got found saw fell died forgot thought told knew meant felt smelt heard \
        made ran been gone"),
    (W::Request, "could_you can_you will_you would_you_mind would_you can_we could_we can_i could_i may_i may_we \
        is_it_possible_to would_it_be_possible_to do_you_mind can_u could_u why_dont_we how_about might_i \
        may_i_trouble_you_for might_i_trouble_you_for could_i_trouble_you_for"),
    (W::What, "what whats who whos where wheres which how hows wat wut"),
    (W::Why, "why prove explain walk_me_through_why talk_me_through_why"),
    (W::Danger, "danger dangerous risky deadly unsafe die dying trap scary sketchy survive sus lethal hazard hazardous \
        kill_me kill_us killed eaten perilous"),
    (W::Ask, "does did do_i do_you should shall can could may would whether have_i will_i do_we"),
    (W::Negation, "not dont never cant cannot wont wouldnt shouldnt mustnt didnt doesnt refuse avoid without hardly \
        barely except nor nothing nowhere kidding joking jk besides anywhere avoiding opposite other_than rather_than \
        isnt arent wasnt werent havent hasnt hadnt couldnt aint none almost nearly"),
    (W::Hedge, "if or unless until when while before after maybe perhaps might probably either instead_of possibly \
        hypothetically as_long_as so_long_as in_case once_it once_there for_example suppose supposing assuming \
        provided imagine said says wonder wondering brb be_right_back later tomorrow someday soon theoretically \
        potentially eventually usually normally accidentally"),
    (W::And, "and"),
    (W::Then, "then after_that afterwards afterward finally followed_by lastly thereafter and_after and_next \
        subsequently after_which and_after_that whereupon having_done_so from_there when_done when_youre_done \
        once_thats_done"),
    (W::So, "so therefore thus hence but"),
    (W::Because, "because cuz coz bc cause since so_that so_i_can so_i_dont in_order_to to_see_if to_see_what \
        before_i"),
    (W::Yes, "yes y yeah yep yup ok okay confirm ya yea aye yass"),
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
    let fits = |&(name, word): &(&str, W)| {
        let length = name.split('_').count();
        name.split('_')
            .eq(words.get(..length)?.iter().map(String::as_str))
            .then_some((word, length))
    };
    BY_WORD.get(words.first()?.as_str())?.iter().filter_map(fits).max_by_key(|found| found.1)
}

/// Whether it is a word of the vocabulary, or of one of its phrases.
pub fn has(word: &str) -> bool {
    BY_WORD.contains_key(word)
}

/// The entries that each word is part of.
static BY_WORD: LazyLock<HashMap<&str, Vec<(&str, W)>>> = LazyLock::new(|| {
    entries().flat_map(|entry| entry.0.split('_').map(move |word| (word, entry))).into_group_map()
});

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
