#include "ui/lesson/caption_view.h"

#include "core/text/text.h"

#include <QResizeEvent>

namespace orrery {
namespace {

constexpr int mostCaptionLines = 8;

} // namespace

CaptionView::CaptionView(Workspace& workspace, const Typed<QString>& text, double leastLines)
    : workspace_(workspace), text_(text), leastLines_(leastLines) {
    setObjectName(text.key);
    setAccessibleName(translatedLabel(text.label));
    setReadOnly(true);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    document()->setDocumentMargin(0);
    document()->setDefaultStyleSheet(
        "p, ul, ol, h4, pre, blockquote { margin-top: 0; margin-bottom: 3px; } pre { white-space: pre-wrap; }");
    document()->setIndentWidth(20);
    connect(&workspace.document().lessonEditor(), &LessonEditor::changed, this, &CaptionView::takeStep);
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, &CaptionView::refresh);
    connect(&workspace.document(), &Document::changed, this,
            [this, soon](const Change& change) { change.isStructural() ? soon->start() : refresh(); });
    connect(&workspace.clock(), &Clock::moved, this, &CaptionView::refresh);
}

void CaptionView::takeStep() {
    const LessonStep* step = workspace_.document().lessonEditor().shown();
    caption_ = step ? std::optional(Caption(step->record, text_)) : std::nullopt;
    refresh();
    fit(0);
}

void CaptionView::refresh() {
    const LessonStep* step = workspace_.document().lessonEditor().shown();
    if (!step || !caption_) {
        return;
    }
    const Scene& scene = workspace_.scene();
    const Moment moment = workspace_.clock().moment();
    const std::vector<double> named =
        caption_->formulas().isEmpty()
            ? std::vector<double>()
            : measure(namedValuesOf(scene, step->record), scene, workspace_.compiled().evaluator(), moment);
    if (const QString html = caption_->html(moment, named); std::exchange(html_, html) != html) {
        setHtml(html);
        // While numbers run, a line may wrap and unwrap, and the panes should hold still.
        fit(height());
    }
}

void CaptionView::fit(int leastHeight) {
    const int line = fontMetrics().lineSpacing();
    const double wanted = std::clamp<double>(document()->size().height(), leastLines_ * line, mostCaptionLines * line);
    setFixedHeight(std::max(leastHeight, static_cast<int>(std::ceil(wanted))));
}

void CaptionView::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fit(0);
    }
}

void CaptionView::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fit(0);
    }
}

} // namespace orrery
