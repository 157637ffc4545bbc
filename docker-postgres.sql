-- The postgres image runs this once, when its volume is new.

\getenv password POSTGRES_PASSWORD
CREATE ROLE vector LOGIN PASSWORD :'password';
CREATE DATABASE vector OWNER vector;

-- The image gave the superuser that same password. With none, it can log in only from inside the container.
ALTER ROLE postgres PASSWORD NULL;
