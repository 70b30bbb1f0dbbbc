#include "client/desktop/screens/tournaments/dialogs.hpp"
#include "client/session/tournaments/tournament_export.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

class TournamentExportDialog : public Screen {
public:
    explicit TournamentExportDialog(std::string code) : code_(std::move(code)) {}

    void draw(App& app) override {
        Ui& ui = app.ui;
        const Rect room = dialog_frame(app, tr("Export"), 400, 144);
        Rect area = room;
        if (button(ui, "export.results", area.cut_top(40, 8), tr("The results, as CSV"), Look::Plain,
                   !export_))
            begin(Kind::Results);
        if (button(ui, "export.games", area.cut_top(40, 8), tr("All the games, as SGF"), Look::Plain,
                   !export_))
            begin(Kind::Games);
        if (dialog_close_button(ui, room)) return app.close_dialog();
        if (export_) advance(app);
        label(ui, area, export_ ? tr("{0} kB so far…", export_->text().size() / 1000) : problem_, {13.5},
              export_ ? ui.theme.quiet : ui.theme.danger, Align::Left, 2);
    }

private:
    using Kind = TournamentExport::Kind;

    void begin(Kind kind) {
        kind_ = kind;
        export_.emplace(code_, kind);
    }

    void advance(App& app) {
        if (const auto retry_at = export_->advance(app.client(), app.ui.now()))
            app.ui.redraw_in(*retry_at - app.ui.now());
        if (!export_->failure() && !export_->is_whole()) return;
        problem_.clear();
        if (export_->failure()) {
            problem_ = export_->failure() == proto::ErrorCode::Stale ? tr("That took too long. Try again.")
                                                                     : error_text(*export_->failure());
        } else if (export_->text().empty()) {
            problem_ = tr("No game has ended yet.");
        } else {
            const bool is_csv = kind_ == Kind::Results;
            app.close_dialog(*this);
            app.open_dialog(save_text_dialog(app, is_csv ? tr("Save the results") : tr("Save the games"),
                                             is_csv ? "CSV" : "SGF",
                                             is_csv ? "tournament.csv" : "tournament.sgf",
                                             std::make_shared<std::string>(export_->text())));
        }
        export_.reset();
        app.ui.redraw_in(Millis{0});
    }

    std::string code_;
    Kind kind_ = Kind::Results;
    std::optional<TournamentExport> export_;
    std::string problem_;
};

}  // namespace

ScreenPtr export_dialog(const proto::Tournament& tournament) {
    return std::make_shared<TournamentExportDialog>(tournament.code);
}

}  // namespace gomoku::client
