\set id random(1, 5000)
SELECT name FROM products WHERE id = :id;
