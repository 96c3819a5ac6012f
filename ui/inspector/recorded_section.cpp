#include "ui/inspector/recorded_section.h"

#include "core/eval/recorded_data.h"
#include "core/text/text.h"
#include "ui/inspector/page.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/section.h"

#include <QBoxLayout>
#include <QLabel>

namespace orrery {

QWidget* newRecordedSection(Page& page) {
    QLabel* state = plainLabel();
    state->setObjectName("edge");
    state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* hint = plainLabel(Text::tr("To try another calibration, correct it here, or drag it in a pane."), "hint");
    hint->setWordWrap(true);
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(state);
    column->addWidget(hint);
    column->addWidget(page.newForm({&nodes::correctionShift, &nodes::correctionTurn}));

    const auto refresh = [state, &page] {
        const Rig& rig = page.workspace().compiled().rig();
        const double seconds = page.workspace().clock().moment().seconds;
        if (const EdgeTrack* edge = rig.recordedEdge(rig.slot(page.ids().back()))) {
            const QString parent = edge->parentAt(seconds);
            state->setText(
                Text::tr("In %1: %2")
                    .arg(parent.isEmpty() ? Text::tr("its parent") : oneLine(parent, 24), rateAndAge(*edge, seconds)));
        }
    };
    QObject::connect(&page, &Page::valuesChanged, state, refresh);
    QObject::connect(&page, &Page::timeChanged, state, refresh);
    return new Section("recorded", Text::tr("Recorded edge"), body);
}

} // namespace orrery
