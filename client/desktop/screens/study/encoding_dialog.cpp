#include "client/desktop/screens/study/encoding_dialog.hpp"

#include <utility>
#include <vector>

namespace gomoku::client {
namespace {

using namespace ui;

std::vector<Option> encoding_options() {
    const auto option = [](const std::string& script, const std::string& name) {
        return Option{name, script + " · " + name};
    };
    return {{"", tr("Automatic")},
            {"UTF-8", "UTF-8"},
            {"UTF-16LE", "UTF-16LE"},
            {"UTF-16BE", "UTF-16BE"},
            option(tr("Simplified Chinese"), "GB18030"),
            option(tr("Traditional Chinese"), "Big5"),
            option(tr("Japanese"), "Shift_JIS"),
            option(tr("Japanese"), "EUC-JP"),
            option(tr("Korean"), "EUC-KR"),
            option(tr("Thai"), "Windows-874"),
            option(tr("Cyrillic"), "Windows-1251"),
            option(tr("Cyrillic"), "KOI8-R"),
            option(tr("Central European"), "Windows-1250"),
            option(tr("Central European"), "ISO-8859-2"),
            option(tr("Western European"), "Windows-1252"),
            option(tr("Baltic"), "Windows-1257"),
            option(tr("Turkish"), "Windows-1254"),
            option(tr("Vietnamese"), "Windows-1258")};
}

class EncodingDialog : public Screen {
public:
    EncodingDialog(std::string current, std::function<void(App&, const std::string&)> on_choice)
        : chosen_(std::move(current)), on_choice_(std::move(on_choice)) {}

    void draw(App& app) override {
        Rect area = dialog_frame(app, tr("Reopen as"), 600, 388);
        if (dialog_close_button(app.ui, area)) return app.close_dialog();
        paragraph(app.ui, area, tr("If names or comments look wrong, pick the encoding that the file is in."),
                  font::body, app.ui.theme.quiet, 12);
        if (!choice(app.ui, "encoding", area, encoding_options(), 2, chosen_)) return;
        app.close_dialog();
        on_choice_(app, chosen_);
    }

private:
    std::string chosen_;
    std::function<void(App&, const std::string&)> on_choice_;
};

}  // namespace

ScreenPtr encoding_dialog(std::string current, std::function<void(App&, const std::string&)> on_choice) {
    return std::make_shared<EncodingDialog>(std::move(current), std::move(on_choice));
}

}  // namespace gomoku::client
