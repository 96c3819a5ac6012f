#pragma once

#include <QString>

#include <map>

namespace orrery {

/// A sum of products of named quantities, such as "cos a" or "x", each to a whole power.
class Polynomial {
public:
    Polynomial(double number = 0);
    /// In a product, those of a lower `order` are written first.
    static Polynomial named(const QString& name, int order, int power = 1);

    Polynomial operator+(const Polynomial& other) const;
    Polynomial operator*(const Polynomial& other) const;
    Polynomial operator-() const { return *this * -1; }
    Polynomial operator-(const Polynomial& other) const { return *this + -other; }
    /// It must be one product.
    Polynomial reciprocal() const;

    /// The number of products.
    std::size_t size() const { return products_.size(); }
    /// "5 cos a sin b - x / s", with each number as `write` gives it.
    QString text(QString (*write)(double)) const;

private:
    using Powers = std::map<std::pair<int, QString>, int>;

    void add(const Powers& powers, double coefficient);

    std::map<Powers, double> products_;
};

} // namespace orrery
