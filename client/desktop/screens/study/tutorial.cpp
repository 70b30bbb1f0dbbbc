#include <sstream>

#include "client/desktop/screens/board_screen.hpp"
#include "client/desktop/screens/screens.hpp"
#include "common/coach/threats.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

struct Lesson {
    std::string title;
    std::string task;
    std::string explanation;
    const char* black;
    const char* white;
    const char* answers;  ///< The right moves. If there are none, any point will do.
};

std::vector<Lesson> lessons() {
    return {{tr("Place a stone"),
             tr("Black and White take turns, and stones go where the lines cross. You are Black: click any "
                "crossing."),
             tr("A stone stays where it is put. None is ever moved or captured."), "", "", ""},
            {tr("Five in a row wins"),
             tr("The row may run across, up or diagonally. You have four stones in a row: add the fifth."),
             tr("That is five in a row, and the game is yours."), "c3 d4 e5 f6", "b2 d5 e4 f5", "g7"},
            {tr("Block a four"), tr("White has four in a row, and wins on the next move unless you stop it."),
             tr("A four must always be blocked at once."), "b5 d4 e6 f3", "c5 d5 e5 f5", "g5"},
            {tr("Block an open three"),
             tr("White has three in a row with both ends free. One more makes a four that you could block at "
                "only one end. Stop it now."),
             tr("Most first games are lost to an open three that nobody noticed."), "e4 d6 f3", "d4 e5 f6",
             "c3 g7"},
            {tr("Make two threats at once"),
             tr("One threat is easily blocked. Find the point that makes a four and an open three together."),
             tr("White must block the four, and then your three wins. Now you know enough to play."),
             "c5 d5 e5 f6 f7", "b5 d6 e4 d4 e7", "f5"}};
}

std::vector<Point> points_in(const char* names) {
    std::vector<Point> points;
    std::istringstream words(names);
    for (std::string word; words >> word;) points.push_back(*parse_point(word));
    return points;
}

/// The rules in five moves.
class Tutorial : public Screen {
public:
    void draw(App& app) override {
        Ui& ui = app.ui;
        const std::vector<Lesson> all = lessons();
        const Lesson& lesson = all[index_];
        BoardLayout layout(ui.canvas.area());
        if (back_button(ui, layout.bar, tr("Home")) || ui.take_key(Key::Escape)) app.go_home();
        draw_settings_button(app, layout.bar);
        bar_title(ui, layout.bar, tr("Learn to play"));

        const BoardScene shown = scene(lesson, ui.theme);
        if (const auto at = board_point(ui, board_, layout.board, shown); at && shown.board.is_free(*at))
            answer(app, lesson, *at);
        draw_lesson(app, layout.side.centred(layout.side.w, 400), lesson, static_cast<int>(all.size()));
    }

private:
    BoardScene scene(const Lesson& lesson, const Theme& theme) const {
        Position position(Rules::Freestyle, 9);
        for (const Point at : points_in(lesson.black)) position.place(at, Colour::Black);
        for (const Point at : points_in(lesson.white)) position.place(at, Colour::White);
        if (played_) position.place(*played_, Colour::Black);
        BoardScene scene{.board = position.board(), .last_move = played_};
        if (!played_) {
            scene.ghost = Colour::Black;
            for (const Point at : points_in(missed_ ? lesson.answers : ""))
                scene.marks.push_back({at, theme.advice});
            return scene;
        }
        scene.winning_line = position.winning_line(*played_, Colour::Black);
        // The three shows only once the four is out of the way.
        for (int shown = 0; shown < 2 && scene.winning_line.empty(); ++shown) {
            for (const coach::Threat& threat : coach::threats_of(position, Colour::Black)) {
                scene.marks.push_back({threat.at, theme.advice, threat.stones});
                position.place(threat.at, Colour::White);
            }
        }
        return scene;
    }

    void answer(App& app, const Lesson& lesson, Point at) {
        if (played_) return;
        const std::vector<Point> answers = points_in(lesson.answers);
        missed_ = !answers.empty() && std::ranges::count(answers, at) == 0;
        if (missed_) return;
        played_ = at;
        app.sound(Cue::Stone);
    }

    void draw_lesson(App& app, const Rect& box, const Lesson& lesson, int count) {
        Ui& ui = app.ui;
        panel(ui, box);
        Rect area = box.inset(24);
        const Rect steps = area.cut_top(4, 16);
        for (int i = 0; i < count; ++i)
            progress_bar(ui, steps.column(i, count, 4), i < index_ + (played_ ? 1 : 0) ? 1 : 0);
        caption(ui, area, tr("Step {0} of {1}", index_ + 1, count));
        label(ui, area.cut_top(30, 10), lesson.title, {22, 700}, ui.theme.text);
        const Rect way_on = area.cut_bottom(44, 8);
        paragraph(ui, area, lesson.task, {15.5}, ui.theme.text, 16);
        if (played_) paragraph(ui, area, lesson.explanation, {15.5, 600}, ui.theme.good);
        if (missed_)
            paragraph(ui, area, tr("Not there. Try a point with a ring."), {15.5, 600}, ui.theme.warning);

        const bool last = index_ + 1 == count;
        if (!button(ui, "next", way_on, last ? tr("Play a first game") : tr("Next"), Look::Primary,
                    played_.has_value()) &&
            !(played_ && ui.take_key(Key::Enter)))
            return;
        if (last) return play_a_first_game(app);
        ++index_;
        played_.reset();
        ui.set_focus("");
    }

    int index_ = 0;
    std::optional<Point> played_;
    bool missed_ = false;
    BoardView board_;
};

}  // namespace

ScreenPtr tutorial_screen() {
    return std::make_shared<Tutorial>();
}

}  // namespace gomoku::client
