#pragma once

#include "core/text/notation.h"
#include "ui/widgets/text_field.h"

#include <optional>

namespace orrery {

/// A field for one number. It shows the number rounded, and changes it only when something is typed.
class NumberField : public TextField {
    Q_OBJECT

public:
    /// Makes a new number from the old one, so that a step applies to each of several values that differ.
    using Update = std::function<double(double old)>;
    using NumberPreview = std::function<Outcome(const Update& update)>;
    using ListPreview = std::function<Outcome(const std::vector<double>& numbers)>;

    NumberField();

    void setNumberPreview(NumberPreview preview) { numberPreview_ = std::move(preview); }
    /// Lets a whole vector of this many numbers be typed or pasted here.
    void setListPreview(int count, ListPreview preview);

    /// Lets the field be left empty, which stands for this value.
    void setValueWhenEmpty(double value) { valueWhenEmpty_ = value; }
    /// Nothing stands for values that differ.
    void setValue(std::optional<double> value);

    /// A letter before the number. An axis from 0 to 2 gives it that axis's colour.
    void setPrefix(const QString& prefix, std::optional<int> axis);
    /// It lies over the prefix, to be dragged.
    QWidget& prefixHandle() const { return *prefixHandle_; }

    /// `per` follows the notation's unit, as in "°/s".
    void setNotation(const Notation& notation, const QString& per = {});

    /// What the arrow keys and the wheel add. Shift makes it ten times as much.
    void setStep(double step) { step_ = step; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool takesLeadingSpace() const override { return false; }

private:
    std::optional<std::vector<double>> listIn(const QString& text) const;
    Result<double> read(const QString& text) const;
    /// For a text such as "+=0.1" or "*=2".
    Outcome previewRelative(QChar operation, const QString& amount);
    void nudge(int steps, Qt::KeyboardModifiers modifiers);
    QFont suffixFont() const;
    void fitText();

    NumberPreview numberPreview_;
    ListPreview listPreview_;
    int listCount_ = 0;
    std::optional<double> value_ = 0;
    std::optional<double> valueWhenEmpty_;
    Notation notation_;
    double step_ = 0.1;
    /// Touchpads scroll by parts of a notch.
    int wheelAngle_ = 0;
    QString prefix_;
    QWidget* prefixHandle_;
    std::optional<int> axis_;
    QString suffix_;
    QString per_;
};

} // namespace orrery
