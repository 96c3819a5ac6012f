#include "ui/explain/step_maths.h"

#include "core/lesson/step_symbols.h"
#include "core/scene/node_lookup.h"
#include "ui/explain/rich_text.h"
#include "ui/explain/step_slider.h"
#include "ui/explain/symbols_view.h"
#include "ui/forms/property_form.h"
#include "ui/theme/theme.h"
#include "ui/widgets/matrix_view.h"

#include <QBoxLayout>
#include <QLabel>

namespace orrery {

StepMaths::StepMaths(Workspace& workspace)
    : workspace_(workspace), heading_(newRichLabel("heading", "hint")), product_(newRichLabel("product", "product")),
      stepping_(new PropertyForm({&explainOptions::stepping},
                                 [this](const Property& property) -> Binding& {
                                     return bindRecord(workspace_, workspace_.explainOptions(), property, this);
                                 })),
      slider_(new StepSlider(workspace.explainOptions())), matrix_(new MatrixView), symbols_(new SymbolsView),
      code_(newRichLabel("code", "code")), spaces_(newRichLabel("spaces")) {
    setObjectName("maths");
    matrix_->setObjectName("matrix");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(5);
    for (QWidget* part :
         std::initializer_list<QWidget*>{heading_, product_, stepping_, slider_, matrix_, symbols_, code_, spaces_}) {
        column->addWidget(part);
    }
    hide();
    refreshSoon_.setSingleShot(true);
    connect(&refreshSoon_, &QTimer::timeout, this, &StepMaths::refresh);
    const auto soon = [this] {
        if (step() && !refreshSoon_.isActive()) {
            refreshSoon_.start();
        }
    };
    connect(&workspace.document().lessonEditor(), &LessonEditor::changed, this, [this, soon] {
        isOutdated_ = true;
        setVisible(step() != nullptr);
        soon();
    });
    connect(&workspace.document(), &Document::changed, this, soon);
    connect(&workspace.clock(), &Clock::moved, this, soon);
    connect(&workspace.explainOptions(), &LiveRecord::changed, this, soon);
    connect(&workspace.tools(), &LiveRecord::changed, this, soon);
    connect(&workspace, &Workspace::activeViewChanged, this, soon);
}

bool StepMaths::isWanted(const Record& step, const Scene& scene) {
    return !step.isInitial(board::node) && scene.contains(step[board::node]) && scene.contains(step[board::frame]);
}

const LessonStep* StepMaths::step() const {
    const LessonStep* shown = workspace_.document().lessonEditor().shown();
    return shown && isWanted(shown->record, workspace_.scene()) ? shown : nullptr;
}

void StepMaths::takeStep() {
    const LessonEditor& lesson = workspace_.document().lessonEditor();
    const Scene& scene = workspace_.scene();
    const Record& record = step()->record;
    const auto nameOf = [&](NodeId id) { return coloredHtml(shownName(scene, id, 24), id); };
    heading_->setText(tr("%1 in %2").arg(nameOf(record[board::node]), nameOf(record[board::frame])));
    product_->setVisible(record[board::product]);
    stepping_->setVisible(record[board::stepping]);
    slider_->setVisible(record[board::stepping]);
    matrix_->setVisible(record[board::matrix]);
    symbols_->setVisible(record[board::symbols]);
    spaces_->setVisible(record[board::screen]);
    if (record[board::symbols]) {
        symbols_->setProduct(symbolsOf(*step(), scene), scene, workspace_.explainOptions()[explainOptions::vectors],
                             false);
    }
    listing_ = record[board::code] == CodeLanguage::None
                   ? std::vector<CodeLine>()
                   : listingOf(lesson.ownScene(), lesson.steps(), *lesson.shownStep());
    code_->setVisible(!listing_.empty());
}

void StepMaths::refresh() {
    if (!step()) {
        return;
    }
    if (std::exchange(isOutdated_, false)) {
        takeStep();
    }
    const Record& record = step()->record;
    LiveRecord& shared = workspace_.explainOptions();
    // The panes step through the node that is explained.
    if (record[board::stepping] && shared[explainOptions::stepping]) {
        shared.set(explainOptions::node, record[board::node]);
        shared.set(explainOptions::frame, record[board::frame]);
    }
    const Record options =
        Record(shared.values())
            .set(explainOptions::node, record[board::node])
            .set(explainOptions::frame, record[board::frame])
            .set(explainOptions::stepping, record[board::stepping] && shared[explainOptions::stepping]);
    const Evaluator& evaluator = workspace_.compiled().evaluator();
    const Moment moment = workspace_.clock().moment();
    const Result<Product> product = explainOptions::productFor(workspace_.scene(), evaluator, options, moment);
    const Terms terms = product ? product->terms : Terms();
    const auto lit = static_cast<std::size_t>(litFactor(options, terms.size()));

    product_->setText(product ? productHtml(terms, options, workspace_.tools()[tools::angles])
                              : product.error().toHtmlEscaped());
    // While numbers run, the line may wrap and unwrap, and what is under it should hold still.
    product_->setMinimumHeight(workspace_.clock().isPlaying()
                                   ? std::max(product_->minimumHeight(), product_->heightForWidth(product_->width()))
                                   : 0);
    slider_->refresh(static_cast<int>(terms.size()));
    if (product) {
        matrix_->setMatrix(fullMatrix(options[explainOptions::stepping]
                                          ? productSoFar(terms, options[explainOptions::step])
                                          : product->matrix),
                           options[explainOptions::vectors]);
    }
    code_->setText(codeHtml(lit < terms.size() ? &terms[lit] : nullptr));
    if (record[board::screen]) {
        const Workspace::View view = workspace_.activeView();
        spaces_->setText(spacesHtml(spacesOf(workspace_.scene(), evaluator, moment, record[board::node],
                                             record[board::point], view.frame, view.projection)));
    }
}

QString StepMaths::codeHtml(const Term* lit) const {
    const Theme& theme = Theme::current();
    QString html = QStringLiteral("<table width='100%' cellspacing='0' cellpadding='1'>");
    for (const CodeLine& line : listing_) {
        const QColor background = lit && line.applies(*lit) ? theme.selectedRow
                                  : line.isAdded            ? blend(theme.field, theme.success, 0.16)
                                                            : theme.field;
        html += QStringLiteral("<tr bgcolor='%1'><td style='color: %2'>%3&nbsp;</td><td width='100%'><p "
                               "style='margin-left: 14px; text-indent: -14px'>%4</p></td></tr>")
                    .arg(background.name(), theme.success.name(), line.isAdded ? "+" : "&nbsp;",
                         coloredHtml(line.text, line.node));
    }
    return html + "</table>";
}

} // namespace orrery
