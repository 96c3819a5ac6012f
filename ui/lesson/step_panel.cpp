#include "ui/lesson/step_panel.h"

#include "core/animators/formulas.h"
#include "core/lesson/named_values.h"
#include "core/lesson/step_problems.h"
#include "core/text/text.h"
#include "ui/forms/property_form.h"
#include "ui/lesson/step_binding.h"
#include "ui/lesson/step_list.h"
#include "ui/theme/icons.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/search_popup.h"
#include "ui/widgets/section.h"

#include <QBoxLayout>
#include <QDeadlineTimer>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace orrery {
namespace {

constexpr int pauseBeforeCheck = 300;
constexpr int checkMilliseconds = 400;
constexpr std::size_t mostOfferedNodes = 500;

QToolButton* newAddButton(const QString& text, const QString& help) {
    auto* button = new QToolButton;
    button->setObjectName("add");
    button->setIcon(icon("add"));
    button->setText(text);
    button->setToolTip(help);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

/// Those of the selection come first.
std::vector<NumberAddress> numbersToOffer(const Scene& scene, std::vector<NodeId> ids) {
    const std::set<NodeId> selected(ids.begin(), ids.end());
    std::ranges::copy_if(scene.subtree(worldId), std::back_inserter(ids),
                         [&](NodeId id) { return !selected.contains(id); });
    std::vector<NumberAddress> numbers;
    for (const NodeId id : std::span(ids).first(std::min(ids.size(), mostOfferedNodes))) {
        std::ranges::copy(slidableNumbers(scene, id), std::back_inserter(numbers));
    }
    return numbers;
}

QString freeNameIn(const Record& step) {
    const QStringList taken = namesIn(step);
    QString name = "a";
    for (int number = 1; taken.contains(name, Qt::CaseInsensitive); ++number) {
        name = number < 8 ? QString(QChar(u'a' + number)) : u'a' + QString::number(number);
    }
    return name;
}

} // namespace

StepPanel::StepPanel(Workspace& workspace) : workspace_(workspace), problems_(plainLabel({}, "warning")) {
    setAccessibleName(tr("Step"));
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    problems_->setContentsMargins(8, 0, 8, 6);
    problems_->setObjectName("problems");
    problems_->setWordWrap(true);
    checkSoon_.setSingleShot(true);
    checkSoon_.setInterval(pauseBeforeCheck);
    connect(&checkSoon_, &QTimer::timeout, this, &StepPanel::check);
    connect(&workspace.document().lessonEditor(), &LessonEditor::changed, &checkSoon_, qOverload<>(&QTimer::start));

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    column->addWidget(newForm({&lesson::name, &lesson::caption, &lesson::markdown}));
    column->addWidget(newSliders());
    column->addWidget(newGoal());
    column->addWidget(new Section("beside", tr("Beside the panes"), newForm(board::properties())));
    column->addWidget(newInputs());
    column->addStretch();
    scroll->setWidget(page);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(0, 0, 0, 0);
    whole->addWidget(scroll, 1);
    whole->addWidget(problems_);
}

void StepPanel::showEvent(QShowEvent*) {
    checkSoon_.start();
}

QWidget* StepPanel::newForm(const std::vector<const Property*>& properties) {
    return new PropertyForm(properties, [this](const Property& property) -> Binding& {
        return *new StepBinding(workspace_, property, std::nullopt, this);
    });
}

QWidget* StepPanel::newSliders() {
    auto* list = new StepList(
        workspace_, lesson::sliders, {&sliders::minimum, &sliders::maximum, &sliders::label, &sliders::name},
        [this](const Record& item) {
            const Result<Slider> slider = sliderFor(workspace_.scene(), item);
            return slider ? slider->number.labelIn(workspace_.scene()) : oneLine(item[sliders::key]);
        });
    QToolButton* add =
        newAddButton(tr("Add slider"), tr("Let the student change one number. The selection's are listed first"));
    connect(add, &QToolButton::clicked, this, [this, list] {
        const std::vector<NumberAddress> numbers = numbersToOffer(workspace_.scene(), workspace_.selection().ids());
        QStringList labels;
        std::ranges::transform(numbers, std::back_inserter(labels),
                               [this](const NumberAddress& number) { return number.labelIn(workspace_.scene()); });
        auto* popup = new SearchPopup(window(), tr("Find a joint or a field"), static_cast<int>(labels.size()),
                                      [labels](int row) { return SearchPopup::Entry{.text = labels[row]}; });
        connect(&workspace_.document(), &Document::changed, popup, &QWidget::close);
        connect(popup, &SearchPopup::chosen, this, [this, list, numbers](int row) {
            const Record& step = workspace_.document().lessonEditor().shown()->record;
            list->add(tr("Add a slider"),
                      newSlider(workspace_.scene(), numbers[row]).set(sliders::name, freeNameIn(step)));
        });
        popup->openInWindow();
    });
    return new Section("step-sliders", translatedLabel(lesson::sliders.label), list, add);
}

QWidget* StepPanel::newInputs() {
    auto* list = new StepList(workspace_, lesson::inputs, formulaInputs::schema.properties,
                              [](const Record& item) { return "{{" + oneLine(item[formulaInputs::name]) + "}}"; });
    QToolButton* add = newAddButton(tr("Add input"), translatedLabel(lesson::inputs.help));
    connect(add, &QToolButton::clicked, this, [this, list] {
        const Record& step = workspace_.document().lessonEditor().shown()->record;
        list->add(tr("Add an input"), Record(formulaInputs::schema)
                                          .set(formulaInputs::name, freeNameIn(step))
                                          .set(formulaInputs::node, workspace_.selection().current()));
    });
    return new Section("step-inputs", translatedLabel(lesson::inputs.label), list, add);
}

QWidget* StepPanel::newGoal() {
    LessonEditor& lesson = workspace_.document().lessonEditor();
    auto* place = new QPushButton(tr("Put the Ghost Where the Node Is"));
    place->setObjectName("place-ghost");
    place->setToolTip(tr("Slide to the answer, press this, and slide back to where the student starts"));
    connect(place, &QPushButton::clicked, this, [this, &lesson] {
        workspace_.document().commitPreview();
        lesson.changeStep(tr("Place the ghost"), [this](LessonStep& step) { putGhostOnNode(workspace_, step.record); });
    });
    connect(&lesson, &LessonEditor::changed, place,
            [place, &lesson] { place->setVisible(lesson.shown() && !lesson.shown()->record.isInitial(goals::node)); });
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(
        newForm({&goals::node, &goals::frame, &goals::position, &goals::rotation, &goals::distance, &goals::angle}));
    column->addWidget(place);
    column->addWidget(newForm({&goals::formula, &goals::tolerance, &goals::hint}));
    return new Section("step-goal", tr("Goal"), body);
}

void StepPanel::check() {
    const LessonEditor& lesson = workspace_.document().lessonEditor();
    QStringList lines;
    if (lesson.isEditing() && isVisible()) {
        for (const QString& problem :
             problemsOf(*lesson.shown(), workspace_.scene(), QDeadlineTimer(checkMilliseconds))) {
            lines << tr("This step: %1.").arg(problem);
        }
    }
    problems_->setText(lines.join(u'\n'));
    problems_->setVisible(!lines.isEmpty());
}

} // namespace orrery
