#include "ui/explain/explain_panel.h"

#include "core/explain/holder.h"
#include "core/explain/motion.h"
#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "ui/explain/copy_menu.h"
#include "ui/explain/factor_row.h"
#include "ui/explain/rich_text.h"
#include "ui/explain/screen_view.h"
#include "ui/explain/step_slider.h"
#include "ui/explain/symbols_view.h"
#include "ui/forms/node_picker.h"
#include "ui/forms/property_form.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/matrix_view.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/section.h"

#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

namespace orrery {

namespace {

QWidget* stacked(std::initializer_list<QWidget*> parts) {
    auto* stack = new QWidget;
    auto* column = new QVBoxLayout(stack);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    std::ranges::for_each(parts, [column](QWidget* part) { column->addWidget(part); });
    return stack;
}

QLabel* newText(const char* name, const char* role = "") {
    QLabel* label = newRichLabel(name, role);
    label->setTextFormat(Qt::PlainText);
    return label;
}

} // namespace

ExplainPanel::ExplainPanel(Workspace& workspace)
    : workspace_(workspace), copyMenu_(new QMenu(tr("&Copy"), this)), line_(newRichLabel("product", "product")),
      symbols_(new SymbolsView), holder_(newText("holder", "hint")), steps_(new StepSlider(workspace.explainOptions())),
      rowColumn_(new QVBoxLayout), soFar_(plainLabel(tr("Of the factors that have acted so far:"), "hint")),
      result_(new MatrixView), rotation_(newText("rotation")), warning_(newText("warning", "warning")),
      screen_(new ScreenView(workspace)), measure_(newText("separation")) {
    setAccessibleName(tr("Explain"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    fillCopyMenu(*copyMenu_, workspace);

    auto* header = new QHBoxLayout;
    header->addWidget(newPicker(tr("Node"), explainOptions::node), 1);
    header->addWidget(newPicker(tr("In"), explainOptions::frame), 1);
    header->addStretch();
    header->addWidget(menuButton("copy", tr("Copy the matrix or the product"), copyMenu_));
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    column->addLayout(header);
    column->addWidget(newProductSection());
    column->addWidget(new Section(
        "result", tr("Result"), stacked({soFar_, result_, newForm({&explainOptions::reading}), rotation_, warning_})));
    column->addWidget(newForm({&explainOptions::vectors, &tools::angles}));
    column->addWidget(new Section("screen", tr("To the screen"), screen_, nullptr, Section::Rank::Minor));
    column->addWidget(new Section("measure", tr("Measure"), measure_, newPicker(tr("To"), explainOptions::other)));
    column->addStretch();
    setWidget(page);

    refreshSoon_.setSingleShot(true);
    connect(&refreshSoon_, &QTimer::timeout, this, &ExplainPanel::refresh);
    const auto soon = [this] { refreshIfSeen(); };
    connect(&workspace.document(), &Document::changed, this, soon);
    connect(&workspace.clock(), &Clock::moved, this, soon);
    connect(&workspace.explainOptions(), &LiveRecord::changed, this, soon);
    connect(&workspace.tools(), &LiveRecord::changed, this, soon);
    connect(&workspace, &Workspace::activeViewChanged, this, soon);
    emit workspace.explainOptions().changed();
    emit workspace.tools().changed();
}

void ExplainPanel::refreshIfSeen() {
    // Behind another tab, a panel counts as visible.
    if (!visibleRegion().isEmpty() && !refreshSoon_.isActive()) {
        refreshSoon_.start();
    }
}

NodePicker* ExplainPanel::newPicker(const QString& caption, const Typed<NodeId>& link) {
    auto* picker = new NodePicker(workspace_, caption);
    picker->setObjectName(&link == &explainOptions::node ? "node" : &link == &explainOptions::frame ? "in" : "to");
    connect(picker, &NodePicker::picked, this, [this, &link](NodeId id) {
        workspace_.explainOptions().set(explainOptions::swapped, -1);
        workspace_.explainOptions().set(link, id);
    });
    pickers_.emplace_back(picker, &link);
    return picker;
}

QWidget* ExplainPanel::newForm(const std::vector<const Property*>& properties) {
    return new PropertyForm(properties, [this](const Property& property) -> Binding& {
        return bindRecord(workspace_, &property == &tools::angles ? workspace_.tools() : workspace_.explainOptions(),
                          property, this);
    });
}

QWidget* ExplainPanel::newProductSection() {
    auto* rows = new QWidget;
    rows->setLayout(rowColumn_);
    rowColumn_->setContentsMargins(0, 0, 0, 0);
    rowColumn_->setSpacing(2);
    return stacked({line_, holder_, newForm({&explainOptions::symbols}), symbols_, newForm({&explainOptions::stepping}),
                    steps_, new Section("factors", tr("Factors"), rows)});
}

Result<Product> ExplainPanel::product() const {
    return explainOptions::productFor(workspace_.scene(), workspace_.compiled().evaluator(),
                                      workspace_.explainOptions().values(), workspace_.clock().moment());
}

void ExplainPanel::showEvent(QShowEvent*) {
    refresh();
}

void ExplainPanel::refresh() {
    const Record& options = workspace_.explainOptions().values();
    for (const auto& [picker, link] : pickers_) {
        picker->setNode(explainOptions::linked(workspace_.scene(), options, *link));
    }
    const Result<Product> found = product();
    showFactors(found ? found->terms : Terms());
    symbols_->setVisible(options[explainOptions::symbols]);
    if (options[explainOptions::symbols]) {
        const Scene& scene = workspace_.scene();
        symbols_->setProduct(explainInSymbols(scene, workspace_.compiled().evaluator(),
                                              explainOptions::linked(scene, options, explainOptions::node),
                                              explainOptions::linked(scene, options, explainOptions::frame),
                                              workspace_.clock().moment()),
                             scene, options[explainOptions::vectors], true);
    }
    holder_->setText(holdersInWords(workspace_.scene(), workspace_.compiled().evaluator(),
                                    explainOptions::linked(workspace_.scene(), options, explainOptions::node),
                                    workspace_.clock().moment()));
    holder_->setVisible(!holder_->text().isEmpty());
    result_->setVisible(found.has_value());
    soFar_->setVisible(options[explainOptions::stepping]);
    RotationInWords words{{}, found ? QString() : found.error()};
    if (found) {
        const Affine shown = options[explainOptions::stepping]
                                 ? productSoFar(found->terms, options[explainOptions::step])
                                 : found->matrix;
        result_->setMatrix(fullMatrix(shown), options[explainOptions::vectors]);
        words = rotationInWords(shown, options[explainOptions::reading], workspace_.scene().convention(),
                                workspace_.tools()[tools::angles]);
        showMeasure(found->matrix);
    } else {
        line_->setText(tr("There is no product."));
        measure_->clear();
    }
    rotation_->setText(words.text);
    warning_->setText(words.warning);
    warning_->setVisible(!words.warning.isEmpty());
    if (screen_->isVisible()) {
        screen_->refresh();
    }
}

void ExplainPanel::showFactors(const Terms& factors) {
    const Record& options = workspace_.explainOptions().values();
    const auto count = static_cast<int>(factors.size());
    const bool byRows = options[explainOptions::vectors] == Vectors::Rows;
    const int lit = litFactor(options, factors.size());
    const int shown = std::min(count, mostShownFactors);
    for (int row = 0; row < shown; ++row) {
        if (row == std::ssize(rows_)) {
            rowColumn_->addWidget(rows_.emplace_back(new FactorRow(workspace_)));
            rows_.back()->setObjectName(QStringLiteral("factor%1").arg(row));
        }
        const int index = byRows ? count - 1 - row : row;
        rows_[row]->show(factors[index], row + 1 == count ? -1 : byRows ? index - 1 : index, index == lit);
    }
    std::for_each(rows_.begin() + shown, rows_.end(), [](FactorRow* row) { row->hide(); });
    const bool hasNode = explainOptions::linked(workspace_.scene(), options, explainOptions::node) != worldId ||
                         options[explainOptions::frame] != worldId;
    line_->setText(hasNode ? productHtml(factors, options, workspace_.tools()[tools::angles])
                           : tr("Select a node, to see why it is where it is."));
    // While numbers run, the line may wrap and unwrap, and what is under it should hold still.
    line_->setMinimumHeight(
        workspace_.clock().isPlaying() ? std::max(line_->minimumHeight(), line_->heightForWidth(line_->width())) : 0);
    steps_->refresh(count);
}

void ExplainPanel::showMeasure(const Affine& matrix) {
    const Record& options = workspace_.explainOptions().values();
    const Result<Affine> other =
        workspace_.transformNow(explainOptions::linked(workspace_.scene(), options, explainOptions::other),
                                explainOptions::linked(workspace_.scene(), options, explainOptions::frame));
    const Separation separation(matrix, other.value_or(matrix));
    const Notation notation = Notation::angle(workspace_.tools()[tools::angles]);
    QStringList lines(tr("Distance: %1").arg(significantNumber(separation.distance)));
    for (const auto& [sentence, degrees] :
         {std::pair(tr("Turn from one's axes to the other's: %1"), separation.turnDegrees),
          std::pair(tr("Angle between them at the origin: %1"), separation.bearingDegrees)}) {
        if (degrees) {
            lines << sentence.arg(roundedNumber(notation.shown(*degrees), 3) + notation.unit());
        }
    }
    measure_->setText(other ? lines.join(u'\n') : other.error());
}

} // namespace orrery
