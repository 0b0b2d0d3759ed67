//! Tests of the real binary that need other tools. `cargo test` runs the quick ones that need only Python, if there is one.
//! `cargo test --test tools -- --ignored` runs all the rest, and there a test fails if its tool is missing.

mod any_problem;
mod changes;
#[cfg(unix)]
mod chromium;
mod class;
#[path = "../common/mod.rs"]
mod common;
mod examples;
mod lessons;
mod mazes;
mod own_tests;
#[cfg(unix)]
mod page;
#[cfg(unix)]
mod pages;
mod roster;
#[cfg(unix)]
mod sandbox;
mod searches;
#[cfg(unix)]
mod site;
#[cfg(unix)]
mod site_keeping;
#[cfg(unix)]
mod site_python;
#[cfg(unix)]
mod site_screens;
#[cfg(unix)]
mod site_watching;
mod sources;
mod tool;
#[cfg(unix)]
mod transcripts;
mod watching;
#[cfg(unix)]
mod webkit;
#[cfg(windows)]
mod windows;

use std::{process::ExitCode, sync::RwLock};

use common::place;
use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};
use tool::Tool;

/// The sandbox's cap counts all of a user's processes. While one test fills it, another could start no program.
static PROCESSES: RwLock<()> = RwLock::new(());

fn trial(name: impl Into<String>, tools: &[Tool], test: impl FnOnce() + Send + 'static) -> Trial {
    unlocked_trial(name, tools, || {
        let _shared = PROCESSES.read();
        test();
    })
}

fn unlocked_trial(name: impl Into<String>, tools: &[Tool], test: impl FnOnce() + Send + 'static) -> Trial {
    let is_ignored = tools.iter().any(|&it| it != Tool::Python || !it.is_installed());
    // It shows why a test is ignored, and `--skip` can name it.
    let kind = tools.iter().filter(|_| is_ignored).map(|it| format!("needs {it:?}")).join(", ");
    let tools = tools.to_vec();
    let run = move || {
        if let Some(missing) = tools.iter().find(|it| !it.is_installed()) {
            return Err(format!("there is no {missing:?}. `.ci/run` installs or builds all that tests need").into());
        }
        test();
        Ok(())
    };
    Trial::test(name, run).with_kind(kind).with_ignored_flag(is_ignored)
}

/// It is left to the second command, whatever it needs.
fn slow(trial: Trial) -> Trial {
    trial.with_ignored_flag(true)
}

macro_rules! needing {
    ($tools:expr => $($test:path),*) => { [$(trial(stringify!($test), &$tools, $test)),*] };
}

/// Each in Chromium, and in WebKit. They lean on what browsers do differently: storage, history, layout, input and workers.
#[cfg(unix)]
macro_rules! in_both_browsers {
    ($($test:path),*) => { [$(
        trial(stringify!($test), &[Tool::Chromium, Tool::Site], $test),
        trial(concat!("webkit::", stringify!($test)), &[Tool::WebKit, Tool::Site], || page::in_webkit($test)),
    )*] };
}

fn main() -> ExitCode {
    let mut trials = Vec::new();
    #[cfg(target_os = "linux")]
    trials.push(unlocked_trial("sandbox::processes_have_a_cap_and_stay_in_their_group", &[Tool::Python], || {
        let _alone = PROCESSES.write();
        sandbox::processes_have_a_cap_and_stay_in_their_group();
    }));
    #[cfg(unix)]
    for page in common::docs::pages() {
        let (name, tools) = (format!("transcripts::{page}"), transcripts::tools_of(&page));
        // The English page has run the same program.
        let is_a_repeat = page.starts_with("docs/ko/") && !tools.is_empty();
        let replay = trial(name, &tools, move || transcripts::check_page(&page));
        trials.push(if is_a_repeat { slow(replay) } else { replay });
    }
    for source in sources::SOURCES {
        let name = format!("sources::is_built_elsewhere_and_shown_lines_that_read::{}", source.name);
        trials.push(trial(name, &[source.tool], move || sources::is_built_elsewhere_and_shown_lines_that_read(source)));
    }
    for language in &watching::LANGUAGES {
        for style in language.styles {
            let name = format!("watching::a_wrong_state_is_seen_with_its_line::{}::{style}", language.file);
            let test = || watching::a_wrong_state_is_seen_with_its_line(language, style);
            trials.push(slow(trial(name, &[language.tool], test)));
        }
        let name = format!("watching::a_fix_is_found::{}", language.file);
        trials.push(slow(trial(name, &[language.tool], || watching::a_fix_is_found(language))));
    }
    trials.extend(needing!([Tool::Cpp] => searches::c_and_cpp_are_watched, changes::cpp_starts_again, changes::a_cpp_helper_has_its_own_table));
    trials.extend(needing!([Tool::Java] => searches::java_is_watched, changes::java_starts_again));
    // It checks again each program that the English pages check.
    trials.extend(
        needing!([Tool::Python] => lessons::a_page_that_asks_for_an_edit_is_turned_by_that_edit_alone).map(slow),
    );
    trials.extend(needing!([Tool::Python] =>
        any_problem::the_input_comes_from_a_file_or_a_pipe_and_into_a_file_of_its_own,
        examples::each_recording_is_that_of_the_program_and_the_input_that_copy_writes,
        examples::the_line_that_a_lesson_gives_is_all_that_its_bug_needs,
        examples::a_copy_is_mended_and_watched_at_the_prompt_and_is_never_replaced,
        searches::every_shape_of_queue_gives_the_same_pops,
        searches::what_only_looks_like_a_queue_is_none,
        changes::python_starts_again,
        changes::a_python_helper_has_its_own_table,
        changes::neighbours_are_listed_as_they_now_stand,
        changes::a_mark_that_was_cleared_gives_no_note,
        changes::a_sorted_queue_has_no_front_and_no_back,
        changes::a_table_that_is_changed_whole_is_never_shown_as_it_was,
        changes::a_container_beside_the_queue_is_no_part_of_it,
        searches::a_second_search_is_shown_although_it_puts_nothing,
        searches::the_screen_says_what_the_program_s_own_containers_hold,
        searches::a_wall_is_no_mark_and_a_picture_is_whole_from_the_start,
        searches::the_table_chooses_the_picture,
        searches::each_note_has_its_line_and_a_right_program_has_none,
        any_problem::a_bare_solution_is_called_with_the_input_or_told_why_not,
        any_problem::text_that_is_not_utf8_is_named_with_its_line,
        any_problem::every_kind_of_table_is_shown_as_it_now_is,
        any_problem::a_recording_opens_as_a_board_does,
        any_problem::an_endless_search_is_shown_and_is_exit_1,
        any_problem::a_get_from_an_empty_queue_is_shown_at_its_line,
        any_problem::with_nothing_to_show_it_says_why,
        any_problem::check_and_debug_offer_it_only_for_another_problem,
        watching::a_level_made_all_at_once_shows_takes_alone,
        watching::a_recursion_that_only_chooses_tilts_is_not_taken_for_the_search,
        watching::a_false_win_of_a_recursion_is_told_from_the_call_that_counted_it,
        watching::a_limit_in_a_loop_that_repeats_the_search_is_in_the_story,
        watching::a_move_that_is_looked_up_has_the_line_that_worked_it_out,
        watching::its_prompt_calls_the_program_by_its_name,
        watching::a_marble_packed_into_one_number_is_read,
        watching::a_story_has_the_lines_of_one_move_and_the_prompt_has_their_variables,
        watching::a_dropped_state_has_its_test_and_the_write_that_this_read,
        watching::an_endless_roll_is_shown_where_it_runs,
        watching::no_fix_switches_visited_off_and_hint_says_so_once,
        watching::a_right_program_passes_although_it_cannot_be_watched,
        watching::a_stray_print_hides_no_mistake_from_check,
        watching::a_maze_search_may_test_for_walls_late_and_is_told_if_it_marks_late,
        watching::the_lesson_quotes_the_story_of_its_program,
        watching::a_story_fits_80x24_with_its_boards_in_both_languages,
        watching::the_trace_has_each_put_and_take,
        watching::hint_gives_the_lines_then_the_change,
        watching::a_program_s_own_file_and_prompts_do_not_get_in_the_way,
        watching::a_long_search_states_the_cap_and_a_crash_shows_its_last_steps,
        watching::a_wrong_limit_is_singled_out_in_a_search_too_long_to_watch,
        watching::a_search_that_cannot_be_watched_says_why_and_falls_back_on_its_prints,
        watching::a_command_that_fails_is_not_exit_0,
        watching::check_runs_at_the_prompt_of_debug,
        lessons::debug_runs_the_lesson_s_program_and_a_missing_one_is_named,
        mazes::a_right_one_passes_and_is_told_its_game_if_that_is_left_out,
        mazes::a_recursion_that_never_unmarks_is_named,
        mazes::a_wrong_count_is_not_blamed_on_a_step_past_the_hole,
        mazes::rows_that_are_one_list_miss_a_move_up,
        mazes::a_fix_mends_the_slip_and_does_not_go_round_it,
        mazes::marking_late_is_right_and_is_told_what_it_costs,
        mazes::a_program_that_reads_another_form_is_told_ours,
        mazes::problem_2178_catches_bounds_swaps_and_counts,
        mazes::problem_2178_tells_a_search_that_marks_late_why_it_is_slow,
        mazes::problem_2178_has_its_first_wrong_step,
        mazes::a_story_has_the_helper_that_marks_and_levels_that_are_sets,
        own_tests::a_class_is_marked_and_each_page_has_the_smallest_test_and_the_notes,
        own_tests::one_program_is_led_from_check_to_its_search,
        own_tests::an_output_is_compared_word_by_word,
        own_tests::a_class_that_reads_another_format_is_told_so_first,
        own_tests::a_folder_that_is_no_set_of_tests_is_refused_with_the_file,
        sources::check_asks_for_a_print_line_only_if_the_program_cannot_be_watched_and_has_none,
        sources::debug_finds_the_step_and_sees_an_edit,
        sources::korean_in_a_name_and_in_the_output_is_shown,
        sources::a_child_does_not_outlive_the_program,
        sources::a_source_runs_however_it_was_saved_and_is_held_to_the_problem_of_its_path,
        sources::a_file_of_another_kind_is_told_what_to_do,
        sources::a_program_that_eats_memory_is_stopped,
        sources::korean_names_run_in_the_encoding_that_is_declared,
        sources::a_crash_before_the_first_read_is_only_a_crash,
        sources::only_the_processor_s_time_counts,
        roster::an_export_s_entries_are_its_students,
        roster::two_entries_are_never_one_student,
        roster::a_solution_is_found_wherever_it_lies,
        roster::work_in_a_form_that_is_not_run_has_a_row_beside_a_source,
        roster::one_bad_file_in_a_class_s_archive_costs_no_classmate,
        roster::a_korean_name_that_could_be_utf8_is_korean,
        class::the_table_gives_the_problem_and_the_reason,
        class::a_student_with_a_pass_among_other_verdicts_is_counted_apart,
        class::a_later_marking_loses_no_page_and_names_the_stale_ones,
        class::a_late_namesake_gets_a_page_of_their_own,
        class::a_maze_s_page_and_row_name_no_problem,
        class::every_student_has_a_row_and_none_stops_the_rest,
        class::korean_names_survive_windows_and_a_mac_and_a_formula_stays_text,
        class::feedback_has_the_step_and_the_line_and_neither_the_fix_nor_a_classmate
    ));
    trials.extend(needing!([Tool::Java, Tool::Cpp] => class::several_files_of_java_or_cpp_are_one_program));
    trials.extend(needing!([Tool::C] => sources::a_freopen_that_fails_is_told_its_line));
    trials.extend(needing!([Tool::C, Tool::Python] => roster::nothing_is_copied_from_outside_an_entry));
    trials.extend(needing!([Tool::Java, Tool::Node] => sources::a_recursion_has_the_judge_s_stack));
    #[cfg(unix)]
    trials.extend(needing!([Tool::C] =>
        sandbox::a_compiler_reads_nothing_of_the_user_s,
        sandbox::a_tool_that_cannot_work_in_the_sandbox_gives_no_verdict
    ));
    #[cfg(target_os = "linux")]
    trials.extend(needing!([Tool::Java] => sandbox::java_starts_where_address_space_is_capped));
    #[cfg(target_os = "linux")]
    trials.extend(needing!([Tool::Python] => sandbox::without_a_sandbox_a_class_is_refused_and_one_source_runs));
    #[cfg(unix)]
    trials.extend(needing!([Tool::Python] =>
        class::a_script_first_a_link_and_a_missing_compiler_each_have_their_row,
        class::ctrl_c_keeps_the_rows_so_far,
        roster::no_link_is_followed_out_of_an_entry,
        sandbox::a_program_reads_nothing_of_the_user_s,
        sandbox::a_program_changes_nothing_outside_its_folder,
        sandbox::a_program_reaches_no_listener,
        sandbox::a_program_signals_no_other_process,
        sandbox::a_program_that_ends_its_parent_or_leaves_a_child_harms_only_itself,
        sandbox::a_file_has_a_largest_size,
        sandbox::a_virtual_environment_brings_its_packages_and_not_its_neighbours
    ));
    #[cfg(unix)]
    trials.extend(needing!([Tool::Chromium] =>
        pages::the_handout_plays_by_key_button_slider_touch_and_link,
        pages::every_kind_of_slide_fits_a_phone_and_a_laptop,
        pages::a_fold_opens_to_the_states_that_it_counts,
        pages::without_scripts_every_slide_shows_and_each_sheet_prints_on_one_page
    ));
    #[cfg(unix)]
    trials.extend(needing!([Tool::Chromium, Tool::Site] =>
        site::taps_keys_and_a_swipe_do_what_their_commands_do_at_the_prompt,
        site::the_box_has_a_history_completes_and_sends_a_korean_line_once,
        site::what_format_1_stored_still_opens,
        site::forbidden_storage_is_said_and_all_else_works,
        site::storage_is_not_touched_while_chromium_may_give_an_empty_one,
        site::stop_ends_a_long_run_and_a_long_link_and_loses_nothing,
        site::every_kind_of_screen_fits_a_phone_and_a_laptop,
        site_screens::on_a_phone_the_board_and_the_queue_are_in_view_and_a_step_keeps_the_view,
        site_screens::on_a_phone_a_board_to_win_stays_in_view_with_its_task,
        site::share_copies_its_link_and_its_notice_goes_with_the_next_command,
        site_screens::play_keeps_its_picture_to_the_end_and_a_win_offers_the_next_puzzle,
        site_screens::a_question_outlasts_a_double_tap_and_a_tap_on_its_picture,
        site::a_handout_s_slide_links_to_its_moment,
        site_keeping::work_on_a_link_is_kept_beside_the_reader_s_own,
        site_keeping::a_paste_or_a_file_replaces_no_program,
        site_keeping::each_lesson_keeps_its_place_and_a_reload_stays_in_it,
        site_keeping::what_each_format_stored_still_opens,
        site_python::a_program_reads_and_ends_as_at_the_judge_and_leaves_nothing_behind,
        site_python::from_a_disk_it_says_how_to_get_python_and_opens_what_format_1_stored
    ));
    #[cfg(unix)]
    trials.extend(needing!([Tool::Chromium, Tool::Site, Tool::Python] =>
        site_watching::an_example_outlasts_a_reload_and_is_edited_and_watched,
        site_python::its_reports_are_the_command_line_s,
        site_python::a_program_that_runs_away_is_told_how_and_the_next_one_runs,
        site_python::stop_ends_the_fetching_and_a_run,
        site_python::the_editor_indents_marks_the_line_and_keeps_its_text,
        site_python::the_game_and_the_problem_can_be_chosen_and_a_named_mistake_watched,
        site_python::the_lessons_with_a_program_are_played_to_their_ends,
        site_python::a_stranger_s_program_waits_for_a_button_and_reaches_no_storage_and_no_other_host
    ));
    #[cfg(unix)]
    trials.extend(in_both_browsers!(
        site::a_reload_back_and_a_shared_link_keep_the_moment_and_a_link_keeps_off_what_is_stored,
        site_keeping::a_tab_writes_only_what_was_changed_in_it,
        site_keeping::a_board_that_is_replaced_comes_back_by_back_and_from_the_list,
        site_keeping::stop_during_a_slow_reload_keeps_the_board,
        site_keeping::with_storage_full_work_lasts_as_long_as_the_tab,
        site_screens::every_slide_fits_in_large_type,
        site_screens::a_slide_is_turned_by_space_and_tilted_by_a_button_and_esc_returns_to_it,
        site_screens::the_editor_draws_by_dragging_clears_and_undoes,
        site_watching::a_program_is_watched_stepped_kept_and_shared,
        site_python::a_bad_download_is_an_error_and_can_be_tried_again,
        site_python::a_program_is_checked_and_debugged_and_our_search_is_not_taken_for_its_own
    ));
    #[cfg(windows)]
    {
        trials.extend(needing!([] => windows::the_printed_command_leads_to_the_bug_in_cmd));
        trials.extend(needing!([Tool::PowerShell] => windows::the_printed_command_leads_to_the_bug_in_powershell));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
