#include "ui/shell/help/shortcut_sheet.h"

#include "core/text/text.h"
#include "ui/shell/help/command_list.h"
#include "ui/theme/theme.h"

#include <QAction>
#include <QDialog>
#include <QMainWindow>
#include <QTextBrowser>
#include <QVBoxLayout>

#include <array>

namespace orrery {

namespace {

struct KeyGroup {
    QString title;
    /// What is done, and with what.
    std::vector<std::pair<QString, QString>> rows;
};

std::vector<KeyGroup> gestures() {
    return {{Text::tr("In a pane"),
             {{Text::tr("Select"), Text::tr("Click, or drag a box")},
              {Text::tr("Add to the selection, toggle"), Text::tr("Shift, Ctrl")},
              {Text::tr("Orbit"), Text::tr("Right-drag, Alt+drag, arrows")},
              {Text::tr("Pan"), Text::tr("Middle-drag, Ctrl+arrows")},
              {Text::tr("Zoom"), Text::tr("Wheel, + and -")},
              {Text::tr("Move a joint"), Text::tr("Drag a shape that it moves")},
              {Text::tr("Add a point to a path"), Text::tr("Click its curve")},
              {Text::tr("Aim and attach"), Text::tr("Click, or arrows and Enter")}}},
            {Text::tr("While a handle is held"),
             {{Text::tr("Set the amount"), Text::tr("Type a number")},
              {Text::tr("Snap, or do not"), Text::tr("Ctrl")},
              {Text::tr("Cancel"), Text::tr("Escape, right-click")}}},
            {Text::tr("In a field"),
             {{Text::tr("Scrub"), Text::tr("Drag its label or letter")},
              {Text::tr("Step"), Text::tr("Up, Down, wheel")},
              {Text::tr("Calculate"), Text::tr("360/7, 2*pi, 1.57rad")},
              {Text::tr("Set a whole vector"), Text::tr("(1, 2, 3)")},
              {Text::tr("Reset"), Text::tr("Alt+R")}}},
            {Text::tr("In the outliner"),
             {{Text::tr("Change the parent"), Text::tr("Drag")},
              {Text::tr("The same, keeping local values"), Text::tr("Shift as you drop")},
              {Text::tr("Fold or unfold a whole branch"), Text::tr("Shift+click its arrow")}}}};
}

QString tableOf(const KeyGroup& section) {
    QString html = QStringLiteral("<h4>%1</h4><table width='100%'>").arg(section.title.toHtmlEscaped());
    for (const auto& [what, how] : section.rows) {
        html += QStringLiteral("<tr><td>%1</td><td align='right' style='color: %2'>%3</td></tr>")
                    .arg(what.toHtmlEscaped(), Theme::current().accent.name(), how.toHtmlEscaped());
    }
    return html + "</table>";
}

/// The sections in three columns of much the same length.
QString sheetOf(const std::vector<KeyGroup>& sections) {
    constexpr std::size_t columns = 3;
    std::array<QString, columns> cells;
    std::array<std::size_t, columns> lengths{};
    for (const KeyGroup& section : sections) {
        const auto shortest = std::ranges::min_element(lengths) - lengths.begin();
        cells.at(shortest) += tableOf(section);
        lengths.at(shortest) += section.rows.size() + 2;
    }
    return QStringLiteral("<table width='100%' cellpadding='12'><tr><td width='33%'>%1</td><td "
                          "width='33%'>%2</td><td>%3</td></tr></table>")
        .arg(cells[0], cells[1], cells[2]);
}

} // namespace

void openShortcutSheet(QMainWindow& window) {
    std::vector<KeyGroup> sections;
    for (const auto& [menus, title, keys, action, inEnglish] : commandsOf(window)) {
        if (!keys.isEmpty()) {
            if (sections.empty() || sections.back().title != menus.front()) {
                sections.push_back({menus.front(), {}});
            }
            const bool namesAnEdit = action->objectName() == u"undo" || action->objectName() == u"redo";
            sections.back().rows.emplace_back(namesAnEdit ? action->iconText() : title, keys);
        }
    }
    std::ranges::copy(gestures(), std::back_inserter(sections));

    auto* sheet = new QDialog(&window);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setObjectName("shortcuts");
    sheet->setWindowTitle(Text::tr("Shortcuts"));
    auto* text = new QTextBrowser;
    text->setAccessibleName(sheet->windowTitle());
    text->setFrameShape(QFrame::NoFrame);
    text->setHtml(sheetOf(sections));
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(text);
    sheet->resize(QSize(1150, 760).boundedTo(window.size() * 0.94));
    sheet->show();
}

} // namespace orrery
